field: Marketing and sales
origin: model-written
careers:
- name: Marketing Manager
  aliases: [marketing director, director of marketing, chief marketing officer, cmo, head of marketing, vp of marketing, marketing lead]
  description: Decides how an organization finds and keeps customers and leads the team that does it.
  soc: ["11-2021"]
  cip: ["52.1401"]
  study_fields: [Marketing, Business Administration]
  education: bachelor
  interests: EAC
  keywords: [brands, campaigns, customers, business]
  core: [Marketing strategy, Consumer behavior, Market research, Marketing principles, Marketing communications, Digital marketing, Marketing analytics, Brand management, International marketing, Pricing strategy, Professional selling, Financial accounting, Microeconomics, Business statistics, Managerial accounting, Management principles, Corporate finance, Business law, Macroeconomics, Information systems]
- name: Marketing Specialist
  aliases: [marketing coordinator, marketing associate, marketing assistant, marketer, marketing communications specialist, marketing generalist, field marketer]
  description: Carries out the campaigns, content and events that promote a business.
  soc: ["13-1161"]
  cip: ["52.1401", "52.1404"]
  study_fields: [Marketing, Business Administration]
  education: bachelor
  interests: EAC
  keywords: [campaigns, ads, brands, creative business, marketing]
  core: [Marketing principles, Marketing communications, Digital marketing, Consumer behavior, Social media marketing, Market research, Advertising, Professional selling, Marketing strategy, Marketing analytics, Business communication, Financial accounting, Microeconomics, Business statistics, Managerial accounting, Management principles, Corporate finance, Business law, Macroeconomics, Information systems]
- name: Digital Marketing Specialist
  aliases: [digital marketer, digital marketing manager, growth marketer, growth marketing manager, performance marketing manager, email marketing specialist, lifecycle marketing manager, demand generation manager, marketing operations manager, digital marketing]
  description: Wins customers through online ads, search, email and websites and measures what works.
  soc: ["13-1161", "13-1161.01"]
  cip: ["52.1404", "52.1401"]
  study_fields: [Digital Marketing, Marketing]
  education: bachelor
  interests: ECA
  keywords: [online ads, email, internet, growth]
  core: [Digital marketing, Digital advertising, Search engine optimization, Web analytics, Social media marketing, Email marketing, Content marketing, Marketing analytics, E-commerce, Customer relationship management, Consumer behavior, Marketing principles, Market research, Marketing strategy, Web design, Business statistics]
- name: Search Marketing Strategist
  aliases: [seo specialist, seo manager, seo analyst, sem specialist, ppc specialist, paid search manager, paid media specialist, seo strategist]
  description: Gets a website found through search results and search ads.
  soc: ["13-1161.01"]
  cip: ["52.1404", "52.1401"]
  study_fields: [Digital Marketing, Marketing]
  education: bachelor
  interests: ECI
  keywords: [google, search, websites, online ads]
  core: [Search engine optimization, Search engine marketing, Web analytics, Digital marketing, Content marketing, Conversion rate optimization, Web design, Digital advertising, Copywriting, Marketing analytics, E-commerce, Consumer behavior, Marketing principles, Business statistics]
- name: Social Media Manager
  aliases: [social media specialist, social media coordinator, social media strategist, online community manager, influencer marketing manager, social media marketer]
  description: Plans and posts a brand's social media and grows its audience.
  soc: ["13-1161", "27-3031"]
  cip: ["52.1404", "09.0702", "09.0902"]
  study_fields: [Digital Marketing, Social Media, Marketing, Public Relations]
  education: bachelor
  interests: EAS
  keywords: [instagram, tiktok, influencers, posting]
  core: [Social media marketing, Content creation, Social media analytics, Content marketing, Digital marketing, Public relations, Copywriting, Video production, Graphic design, Brand management, Digital advertising, Consumer behavior, Media law, Marketing principles, Photography, Crisis communication]
- name: Content Marketing Manager
  aliases: [content marketer, content strategist, content marketing specialist, content manager, brand storyteller]
  description: Plans the articles, videos and newsletters that draw customers to a business.
  soc: ["13-1161", "11-2021"]
  cip: ["52.1404", "09.0900", "52.1401"]
  study_fields: [Digital Marketing, Marketing, Communication]
  education: bachelor
  interests: AEC
  keywords: [blogs, writing, stories, brands]
  core: [Content marketing, Content strategy, Copywriting, Web writing, Search engine optimization, Editing, Digital marketing, Email marketing, Social media marketing, Web analytics, Brand management, Video production, Consumer behavior, Marketing principles]
- name: Brand Manager
  aliases: [brand strategist, brand marketing manager, brand director]
  description: Decides how a product is positioned, priced and launched.
  soc: ["11-2021"]
  cip: ["52.1401"]
  study_fields: [Marketing, Business Administration]
  education: bachelor
  interests: EAI
  keywords: [brands, product launches, customers]
  core: [Brand management, New product development, Pricing strategy, Consumer behavior, Marketing strategy, Market research, Marketing communications, Marketing channels, Marketing analytics, Business-to-business marketing, Marketing principles, Financial accounting, Microeconomics, Business statistics, Managerial accounting, Management principles, Corporate finance, Business law, Macroeconomics, Information systems]
- name: Market Research Analyst
  aliases: [marketing analyst, market researcher, consumer insights analyst, market analyst, insights manager, marketing research analyst, pricing analyst, consumer insights manager]
  description: Studies customers and competitors to learn what will sell.
  soc: ["13-1161"]
  cip: ["52.1402", "52.1401"]
  study_fields: [Marketing, Marketing Research, Marketing Analytics]
  education: bachelor
  interests: IEC
  keywords: [surveys, customers, trends, data]
  core: [Market research, Marketing analytics, Consumer behavior, Survey research, Regression analysis, Qualitative research, Data visualization, Business analytics, Pricing strategy, Marketing strategy, Business statistics, Marketing principles, Microeconomics, Databases, Digital marketing, Business communication]
- name: Advertising Manager
  aliases: [advertising and promotions manager, promotions manager, advertising account executive, media planner, media buyer, account planner, advertising director]
  description: Plans advertising campaigns and chooses where they run.
  soc: ["11-2011"]
  cip: ["09.0903", "52.1401"]
  study_fields: [Advertising, Marketing, Strategic Communication]
  education: bachelor
  interests: EAC
  keywords: [ads, commercials, campaigns, agency]
  core: [Advertising, Media planning, Creative strategy, Advertising campaigns, Marketing communications, Copywriting, Consumer behavior, Digital advertising, Market research, Brand management, Media law, Social media marketing, Graphic design, Public relations, Marketing principles, Statistics]
- name: E-commerce Manager
  aliases: [ecommerce manager, online merchant, e-commerce specialist, ecommerce specialist, online seller, marketplace manager]
  description: Runs an online store, from its listings and ads to its orders.
  soc: ["13-1199.06"]
  cip: ["52.0208", "52.1404"]
  study_fields: [E-Commerce, Digital Marketing, Marketing]
  education: associate
  interests: EC
  keywords: [online store, amazon, shopify, selling online]
  core: [E-commerce, Digital marketing, Web analytics, Retail management, Search engine optimization, Merchandising, Web design, Supply chain management, Social media marketing, Consumer behavior, Marketing principles, Small business management, Financial accounting, Business law]
- name: Sales Representative
  aliases: [account executive, sales rep, sales development representative, business development representative, sdr, bdr, inside sales representative, outside sales representative, sales executive, sales consultant, wholesale sales representative, business development manager, business development specialist]
  description: Finds business customers and sells them products or services.
  soc: ["41-4012", "41-3091"]
  cip: ["52.1804", "52.1801", "52.1401"]
  study_fields: [Professional Sales, Marketing, Business Administration]
  education: bachelor
  interests: EC
  keywords: [selling, commission, persuading, deals, sales]
  core: [Professional selling, Consultative selling, Negotiation, Customer relationship management, Business-to-business marketing, Sales management, Consumer behavior, Marketing principles, Business communication, Public speaking, Market research, Digital marketing, Management principles, Financial accounting, Microeconomics, Business law]
- name: Sales Manager
  aliases: [sales director, director of sales, regional sales manager, vp of sales, head of sales, chief revenue officer, sales supervisor]
  description: Hires, coaches and sets targets for a sales team, usually after years of selling.
  soc: ["11-2022", "41-1012"]
  cip: ["52.1401", "52.1804", "52.0201"]
  study_fields: [Professional Sales, Marketing, Business Administration]
  education: bachelor
  interests: EC
  keywords: [selling, leading a team, targets]
  core: [Sales management, Professional selling, Sales analytics, Negotiation, Marketing strategy, Organizational leadership, Marketing channels, Customer relationship management, Business-to-business marketing, Consumer behavior, Organizational behavior, Financial accounting, Microeconomics, Business statistics, Managerial accounting, Management principles, Marketing principles, Corporate finance, Business law, Macroeconomics]
- name: Account Manager
  aliases: [key account manager, client relationship manager, account director, client partner, partnerships manager, partner manager, channel manager]
  description: Looks after a company's existing clients and grows their business.
  soc: ["41-3091", "41-4012"]
  cip: ["52.1804", "52.1401"]
  study_fields: [Professional Sales, Marketing, Business Administration]
  education: bachelor
  interests: ESC
  keywords: [clients, relationships, selling]
  core: [Account management, Customer relationship management, Consultative selling, Negotiation, Business-to-business marketing, Professional selling, Services marketing, Business communication, Marketing channels, Project management, Sales management, Marketing principles, Financial accounting, Business law]
- name: Customer Success Manager
  aliases: [customer success specialist, client success manager, customer success associate, implementation specialist, customer onboarding specialist, renewals manager, customer success]
  description: Helps business customers get value from a product so that they renew.
  soc: ["41-3091", "43-4051"]
  cip: ["52.0207", "52.1401", "52.0201"]
  study_fields: [Marketing, Business Administration, Professional Sales]
  education: bachelor
  interests: ESC
  keywords: [clients, software, helping people, relationships]
  core: [Customer success, Customer relationship management, Customer experience management, Services marketing, Account management, Consultative selling, Business communication, Project management, Business analytics, Negotiation, Information systems, Training and development, Consumer behavior, Marketing principles]
- name: Sales Operations Analyst
  aliases: [revenue operations analyst, revenue operations manager, sales operations manager, sales analyst, deal desk analyst, sales enablement manager]
  description: Runs the data, tools and forecasts behind a sales team.
  soc: ["13-1161", "13-1111"]
  cip: ["52.1401", "30.7102", "52.1201"]
  study_fields: [Business Analytics, Marketing, Business Administration]
  education: bachelor
  interests: CEI
  keywords: [sales data, forecasts, spreadsheets]
  core: [Sales analytics, Customer relationship management, Sales management, Spreadsheet modeling, Business analytics, Data visualization, Databases, Business process management, Pricing strategy, Professional selling, Business statistics, Information systems, Marketing principles, Managerial accounting]
- name: Sales Engineer
  aliases: [solutions engineer, solutions consultant, presales engineer, pre-sales engineer, technical sales engineer, technical sales representative]
  description: Explains and tailors a technical product to the customers who might buy it.
  soc: ["41-9031", "41-4011"]
  cip: ["14.0101", "15.1501", "52.1804"]
  study_fields: [Engineering, Industrial Distribution, Technical Sales, Information Systems]
  education: bachelor
  interests: EIR
  keywords: [selling, technology, demos, engineering]
  core: [Technical sales, Professional selling, Business-to-business marketing, Consultative selling, Negotiation, Engineering economics, Technical writing, Public speaking, Project management, Information systems, Customer relationship management, Marketing principles, Statistics, Calculus]
- name: Medical Sales Representative
  aliases: [pharmaceutical sales representative, medical device sales representative, pharma rep, scientific sales representative, medical sales]
  description: Sells drugs, devices or lab products to clinicians and scientists.
  soc: ["41-4011"]
  cip: ["51.2011", "52.1804", "26.0101"]
  study_fields: [Professional Sales, Marketing, Biology]
  education: bachelor
  interests: ESI
  keywords: [selling, medicine, doctors, drugs]
  core: [Medical sales, Professional selling, Pharmacology, Medical terminology, Anatomy, Physiology, Consultative selling, Negotiation, Business-to-business marketing, Customer relationship management, Marketing principles, Business communication, Statistics]
- name: Advertising Sales Agent
  aliases: [advertising sales representative, media sales executive, ad sales representative, sponsorship sales manager]
  description: Sells advertising space and time to businesses.
  soc: ["41-3011"]
  cip: ["09.0903", "52.1804"]
  study_fields: [Advertising, Marketing]
  education: high-school
  interests: EC
  keywords: [ads, selling, radio, media]
  core: [Advertising sales, Professional selling, Advertising, Media planning, Digital advertising, Negotiation, Marketing principles, Consumer behavior, Business communication, Public speaking]
- name: Solar Sales Consultant
  aliases: [solar sales representative, solar consultant, solar assessor, solar energy consultant]
  description: Assesses homes and businesses for solar power and sells the systems.
  soc: ["41-4011.07"]
  cip: ["15.1703", "52.1804"]
  study_fields: [Solar Energy Technology, Renewable Energy, Sales]
  education: certificate
  interests: ECR
  keywords: [solar panels, selling, clean energy]
  core: [Solar energy, Professional selling, Renewable energy, Energy efficiency, Cost estimating, Customer service, Marketing principles, Business mathematics]
- name: Insurance Agent
  aliases: [insurance sales agent, insurance broker, insurance producer, insurance advisor, insurance account manager]
  description: Helps people and businesses choose and buy insurance.
  soc: ["41-3021"]
  cip: ["52.1701"]
  study_fields: [Insurance, Risk Management and Insurance, Business]
  education: high-school
  license: state insurance producer license
  interests: ECS
  keywords: [insurance, selling, clients]
  core: [Insurance principles, Property and casualty insurance, Life and health insurance, Professional selling, Insurance law, Personal finance, Retirement planning, Customer service, Business law, Marketing principles, Business communication]
- name: Real Estate Agent
  aliases: [realtor, real estate sales agent, real estate broker, real estate salesperson, commercial real estate broker, listing agent]
  description: Helps people buy, sell and rent property.
  soc: ["41-9022", "41-9021"]
  cip: ["52.1501"]
  study_fields: [Real Estate]
  education: certificate
  license: real estate salesperson or broker license
  interests: ECS
  keywords: [houses, selling homes, property, commission, sell houses, realty]
  core: [Real estate principles, Real estate brokerage, Real estate law, Real estate finance, Real estate appraisal, Property management, Real estate economics, Escrow and title, Professional selling, Negotiation, Marketing principles, Business law]
- name: Real Estate Appraiser
  aliases: [property appraiser, appraiser, property assessor, tax assessor, personal property appraiser]
  description: Estimates what land, buildings and other property are worth.
  soc: ["13-2023", "13-2022"]
  cip: ["52.1501"]
  study_fields: [Real Estate, Real Estate Appraisal]
  education: certificate
  license: real estate appraiser license or certification
  interests: CEI
  keywords: [houses, property values, inspection]
  core: [Real estate appraisal, Real estate principles, Real estate economics, Real estate finance, Real estate investment analysis, Real estate law, Property assessment, Building construction, Business statistics, Land use planning, Spreadsheets, Business writing]
- name: Property Manager
  aliases: [community association manager, apartment manager, leasing consultant, leasing agent, leasing manager, real estate manager, hoa manager]
  description: Runs rental buildings for their owners, from leases to repairs.
  soc: ["11-9141"]
  cip: ["52.1501"]
  study_fields: [Real Estate, Property Management]
  education: certificate
  license: real estate license to manage property for other owners
  interests: ECS
  keywords: [apartments, rentals, tenants, landlord]
  core: [Property management, Real estate principles, Landlord-tenant law, Real estate law, Real estate finance, Facilities management, Real estate brokerage, Financial accounting, Customer service, Marketing principles, Business communication, Management principles]
- name: Real Estate Developer
  aliases: [real estate analyst, real estate development manager, real estate investor, real estate acquisitions analyst, real estate asset manager, brownfield redevelopment specialist]
  description: Finds, finances and builds or improves property as an investment.
  soc: ["11-9141", "13-2051", "11-9199.11"]
  cip: ["52.1501", "04.1001"]
  study_fields: [Real Estate, Real Estate Development, Finance]
  education: bachelor
  interests: ECI
  keywords: [buildings, investing, land, deals, flip houses]
  core: [Real estate development, Real estate investment analysis, Real estate finance, Real estate economics, Real estate appraisal, Real estate law, Land use planning, Real estate principles, Financial modeling, Construction management, Environmental site assessment, Negotiation, Corporate finance, Financial accounting, Microeconomics, Business statistics]
- name: Retail Store Manager
  aliases: [store manager, retail manager, assistant store manager, retail supervisor, store leader]
  description: Runs a store's staff, stock and sales.
  soc: ["41-1011"]
  cip: ["52.0212", "52.1803"]
  study_fields: [Retail Management, Marketing, Business]
  education: high-school
  interests: ECS
  keywords: [stores, shopping, leading a team]
  core: [Retail management, People management, Merchandising, Customer service, Human resource management, Marketing principles, Professional selling, Financial accounting, Management principles, Business communication, Human relations in business, Office software]
- name: Retail Sales Associate
  aliases: [retail salesperson, sales associate, cashier, store associate, retail associate, car salesperson]
  description: Helps shoppers choose goods and takes payment.
  soc: ["41-2031", "41-2011", "41-2021", "41-2022"]
  cip: ["52.1803", "52.1804"]
  study_fields: [Retailing, Marketing]
  education: high-school
  interests: EC
  keywords: [stores, shopping, customers]
  core: [Customer service, Professional selling, Retailing, Visual merchandising, Business mathematics, Human relations in business, Marketing principles]
- name: Retail Buyer
  aliases: [merchandise buyer, fashion buyer, merchandise planner, wholesale buyer, assistant buyer, merchandising manager]
  description: Chooses the goods that a store will sell and negotiates their price.
  soc: ["13-1022"]
  cip: ["52.1802", "52.1902", "52.0212"]
  study_fields: [Retail Merchandising, Fashion Merchandising, Marketing]
  education: bachelor
  interests: ECA
  keywords: [fashion, shopping, trends, stores]
  core: [Retail buying, Merchandising, Retail management, Consumer behavior, Fashion merchandising, Global sourcing, Visual merchandising, Inventory management, Negotiation, E-commerce, Textiles, Supply chain management, Marketing principles, Financial accounting, Spreadsheets, Microeconomics]
