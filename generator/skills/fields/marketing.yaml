field: Marketing
origin: model-written
skills:
- name: Marketing
  description: Finding, winning and keeping customers.
  aliases: [marketing management, marketing experience]
  in_context: [Marketing]
  roles: [marketing manager, marketing coordinator, marketing specialist, marketing director]
- name: Marketing mix
  description: Balancing product, price, place and promotion.
  aliases: [four Ps, 4Ps]
  broader: [Marketing]
- name: Marketing strategy
  description: Choosing markets and how to win them.
  aliases: [strategic marketing, strategic marketing management]
  roles: [marketing manager, chief marketing officer]
  broader: [Marketing]
  requires: [Marketing]
- name: Market segmentation
  description: Dividing customers into groups worth targeting.
  aliases: [customer segmentation, audience segmentation, target markets, audience targeting]
  broader: [Marketing strategy]
  requires: [Marketing mix]
- name: Product positioning
  description: Defining what an offer stands for against rivals.
  aliases: [market positioning, positioning and messaging, messaging and positioning, product messaging]
  broader: [Marketing strategy]
  requires: [Market segmentation]
- name: Pricing strategy
  description: Setting prices for value, competition and profit.
  aliases: [pricing analysis, pricing models, pricing decisions, pricing and packaging, pricing analytics]
  roles: [pricing analyst]
  broader: [Marketing strategy]
  requires: [Marketing mix]
- name: Marketing channels
  description: Routing products to buyers through intermediaries.
  aliases: [distribution channels, channel strategy, channel management]
  in_context: [Marketing channels]
  broader: [Marketing strategy]
  requires: [Marketing mix]
- name: Product marketing
  description: Explaining and launching products to their market.
  roles: [product marketing manager]
  broader: [Marketing]
  requires: [Marketing]
- name: Go-to-market strategy
  description: Planning how a product reaches its buyers.
  aliases: [go-to-market, product launch, GTM strategy]
  broader: [Product marketing]
  requires: [Market segmentation]
- name: Consumer behavior
  description: Why and how people choose what to buy.
  aliases: [buyer behavior, consumer psychology, consumer decision making]
  in_context: [customer behavior]
  broader: [Marketing]
  requires: [Marketing]
- name: Customer journey mapping
  description: Charting each step of a customer's experience.
  aliases: [customer journey, journey mapping, journey maps, buyer journey]
  broader: [Customer experience management]
  requires: [Consumer behavior]
- name: Market research
  description: Gathering evidence about customers and markets.
  aliases: [marketing research, consumer research, customer research]
  roles: [market research analyst]
  broader: [Marketing]
- name: Market analysis
  description: Sizing markets and reading their trends.
  aliases: [market intelligence, market assessment, analyze market trends]
  broader: [Market research]
  requires: [Marketing]
- name: Consumer insights
  description: Turning customer evidence into business guidance.
  aliases: [customer insights, voice of the customer, voice of customer, shopper insights]
  broader: [Market research]
  requires: [Market research]
- name: Conjoint analysis
  description: Measuring how buyers trade off product features.
  aliases: [MaxDiff]
  broader: [Market research]
  requires: [Market research, Regression analysis]
- name: Brand management
  description: Building and protecting what a brand means.
  aliases: [branding, brand marketing, brand building, product and brand management]
  in_context: [brand awareness]
  roles: [brand manager]
  broader: [Marketing]
  requires: [Marketing]
- name: Advertising
  description: Creating and placing paid persuasive messages.
  aliases: [advertising strategy, principles of advertising, advertising management]
  in_context: [Advertising]
  roles: [advertising manager]
  broader: [Marketing]
  requires: [Marketing]
- name: Media planning
  description: Choosing and buying space for advertisements.
  aliases: [media plans, media strategy, media planning and buying]
  roles: [media planner, media buyer]
  broader: [Advertising]
  requires: [Advertising]
- name: Creative strategy
  description: Turning a marketing aim into a creative idea.
  aliases: [creative briefs, campaign concepts]
  roles: [creative strategist]
  broader: [Advertising]
  requires: [Advertising]
- name: Copywriting
  description: Writing words that persuade people to act.
  aliases: [ad copy, marketing copy, copy writing, advertising copy, write copy]
  roles: [copywriter]
  broader: [Advertising]
  requires: [Writing]
- name: Marketing communications
  description: Coordinating a brand's messages across channels.
  aliases: [integrated marketing, marcom, promotional strategy, promotion mix, integrated marketing communications, promotion management]
  broader: [Marketing]
  requires: [Marketing]
- name: Marketing collateral
  description: Producing brochures, decks and other sales material.
  aliases: [marketing materials, sales collateral, promotional materials]
  broader: [Marketing communications]
- name: Campaign management
  description: Planning, running and reviewing marketing campaigns.
  aliases: [marketing campaigns, campaign planning, campaign execution, campaign strategy, campaign optimization, integrated campaigns]
  roles: [campaign manager]
  broader: [Marketing communications]
  requires: [Marketing]
- name: Sales promotion
  description: Using short-term offers to lift sales.
  aliases: [promotional campaigns]
  broader: [Marketing communications]
  requires: [Marketing]
- name: Direct marketing
  description: Selling through messages sent to individuals.
  aliases: [database marketing]
  in_context: [direct response]
  broader: [Marketing communications]
  requires: [Marketing]
- name: Event marketing
  description: Promoting through shows and live experiences.
  aliases: [experiential marketing, field marketing, brand activation]
  roles: [brand ambassador]
  broader: [Marketing communications]
  requires: [Marketing]
- name: Digital marketing
  description: Reaching customers through online channels.
  aliases: [online marketing, internet marketing, e-marketing, digital campaigns]
  roles: [digital marketing specialist, digital marketing manager, digital marketer]
  broader: [Marketing]
  requires: [Marketing]
- name: Search engine optimization
  description: Helping pages rank in unpaid search results.
  aliases: [SEO, organic search]
  roles: [SEO specialist]
  broader: [Digital marketing]
  requires: [Digital marketing]
- name: Search engine marketing
  description: Buying advertisements beside search results.
  aliases: [paid search, pay-per-click, search advertising]
  in_context: [PPC, SEM]
  roles: [search marketing strategist]
  broader: [Digital marketing]
  requires: [Digital marketing]
- name: Digital advertising
  description: Buying and optimizing advertisements online.
  aliases: [online advertising, paid media, performance marketing, digital ads]
  broader: [Digital marketing]
  requires: [Digital marketing]
- name: Programmatic advertising
  description: Buying advertisements through automated auctions.
  aliases: [real-time bidding, demand-side platforms, ad tech, adtech, DV360, DoubleClick]
  broader: [Digital advertising]
  requires: [Digital advertising]
- name: Google Ads
  description: Google's platform for buying advertisements.
  kind: tool
  aliases: [AdWords]
  broader: [Search engine marketing]
  requires: [Digital marketing]
- name: Meta Ads
  description: The advertising platform for Facebook and Instagram.
  kind: tool
  aliases: [Facebook Ads, Meta Business Suite, Instagram Ads]
  broader: [Digital advertising]
  requires: [Social media marketing]
- name: SEO tools
  description: Software for studying keywords and site rankings.
  kind: tool
  aliases: [Screaming Frog, Moz]
  broader: [Search engine optimization]
  requires: [Search engine optimization]
- name: Social media marketing
  description: Building an audience on social platforms.
  aliases: [social media management, social media strategy, social media campaigns, social media content, organic social, social media accounts, social media posts, social media channels]
  in_context: [social media, social media platforms]
  roles: [social media manager, social media coordinator, social media specialist]
  broader: [Digital marketing]
  requires: [Marketing]
- name: Social media analytics
  description: Measuring conversation and engagement on social platforms.
  aliases: [social media metrics]
  broader: [Social media marketing]
  requires: [Social media marketing]
- name: Social media scheduling tools
  description: Software for planning and publishing social posts.
  kind: tool
  aliases: [Sprinklr]
  broader: [Social media marketing]
- name: Online community management
  description: Growing and moderating groups of users.
  aliases: [community management]
  in_context: [content moderation]
  roles: [community manager]
  broader: [Social media marketing]
- name: Influencer marketing
  description: Promoting through people with online followings.
  aliases: [influencer partnerships, influencer campaigns, creator partnerships]
  broader: [Social media marketing]
  requires: [Social media marketing]
- name: Content marketing
  description: Attracting customers with useful material.
  aliases: [inbound marketing, branded content]
  roles: [content marketing manager]
  broader: [Digital marketing]
  requires: [Marketing, Writing]
- name: Content strategy
  description: Planning what to publish, where and why.
  aliases: [content planning, content audits, content governance]
  roles: [content strategist]
  broader: [Content marketing]
  requires: [Writing]
- name: Content creation
  description: Making posts, articles and videos for an audience.
  aliases: [content production, create content, creating content]
  in_context: [digital content]
  roles: [content creator]
  broader: [Content marketing]
- name: Email marketing
  description: Reaching subscribers with targeted email.
  aliases: [email campaigns]
  roles: [email marketing specialist]
  broader: [Digital marketing]
  requires: [Marketing]
- name: Mailchimp
  description: A service for sending marketing email.
  kind: tool
  broader: [Email marketing]
- name: Klaviyo
  description: Email and text marketing for online shops.
  kind: tool
  broader: [Email marketing]
- name: Marketing automation
  description: Triggering and tracking campaigns with software.
  broader: [Digital marketing]
  requires: [Email marketing]
- name: HubSpot
  description: A marketing and sales software suite.
  kind: tool
  broader: [Marketing automation]
- name: Marketo
  description: Adobe's marketing automation platform.
  kind: tool
  broader: [Marketing automation]
  requires: [Email marketing]
- name: Salesforce Marketing Cloud
  description: Salesforce's platform for running campaigns.
  kind: tool
  aliases: [Pardot, SFMC]
  broader: [Marketing automation]
  requires: [Email marketing]
- name: Affiliate marketing
  description: Paying partners for the sales they refer.
  aliases: [affiliate programs]
  broader: [Digital marketing]
  requires: [Digital marketing]
- name: Growth marketing
  description: Experimenting to win and keep more users.
  aliases: [growth hacking, user acquisition, acquisition marketing]
  in_context: [customer acquisition]
  broader: [Digital marketing]
  requires: [Digital marketing, Marketing analytics]
- name: Conversion rate optimization
  description: Raising the share of visitors who act.
  aliases: [conversion optimization]
  broader: [Growth marketing]
  requires: [Web analytics]
- name: Demand generation
  description: Creating interest that feeds a sales pipeline.
  aliases: [demand gen]
  broader: [Business-to-business marketing]
  requires: [Marketing]
- name: Relationship marketing
  description: Keeping customers loyal over their lifetime.
  aliases: [lifecycle marketing, retention marketing, CRM marketing, customer marketing]
  broader: [Marketing]
  requires: [Marketing]
- name: Marketing analytics
  description: Measuring what marketing achieves.
  aliases: [marketing metrics, campaign performance, campaign analysis, marketing measurement, ROAS, customer analytics, marketing data, marketing ROI]
  roles: [marketing analyst]
  broader: [Marketing]
  requires: [Marketing, Data analysis]
- name: Web analytics
  description: Measuring how visitors use a website.
  aliases: [website analytics, digital analytics, website traffic, clickstream]
  broader: [Marketing analytics]
  requires: [Digital marketing]
- name: Google Analytics
  description: Google's website measurement service.
  kind: tool
  aliases: [GA4]
  broader: [Web analytics]
  requires: [Web analytics]
- name: Adobe Analytics
  description: Adobe's website measurement service.
  kind: tool
  aliases: [Omniture]
  broader: [Web analytics]
  requires: [Web analytics]
- name: Marketing attribution
  description: Crediting sales to the marketing that caused them.
  aliases: [attribution modeling, multi-touch attribution, attribution models]
  broader: [Marketing analytics]
  requires: [Marketing analytics, Regression analysis]
- name: Customer lifetime value
  description: Estimating a customer's long-run worth.
  aliases: [lifetime value, CLV, customer acquisition cost]
  in_context: [LTV]
  broader: [Marketing analytics]
  requires: [Marketing analytics]
- name: E-commerce
  description: Selling goods and services online.
  aliases: [ecommerce, electronic commerce, online retail, e-business, digital commerce]
  roles: [e-commerce manager, online merchant]
  broader: [Marketing]
- name: Shopify
  description: A platform for running online shops.
  kind: tool
  broader: [E-commerce]
- name: Online marketplace selling
  description: Listing and promoting goods on large marketplaces.
  aliases: [Seller Central, Amazon FBA, product listings]
  broader: [E-commerce]
- name: Business-to-business marketing
  description: Marketing to organizations as buyers.
  aliases: [B2B marketing, industrial marketing]
  broader: [Marketing]
  requires: [Marketing]
- name: International marketing
  description: Adapting marketing to other countries.
  aliases: [global marketing]
  broader: [Marketing]
  requires: [Marketing]
- name: Services marketing
  description: Marketing experiences rather than goods.
  broader: [Marketing]
  requires: [Marketing]
- name: Sports marketing
  description: Promoting teams, events and their sponsors.
  aliases: [entertainment marketing]
  broader: [Marketing]
  requires: [Marketing]
- name: Target audience research
  description: Learning whom a message must reach.
  aliases: [audience research, audience analysis, audience insights]
  broader: [Market research]
  requires: [Marketing]
- name: Value propositions
  description: Stating why customers should choose an offer.
  aliases: [unique selling proposition, value proposition design]
  in_context: [Value propositions]
  broader: [Product positioning]
  requires: [Market segmentation]
- name: Marketing planning
  description: Setting a period's marketing aims, budget and actions.
  aliases: [marketing plans, marketing budgets, marketing calendar]
  broader: [Marketing strategy]
  requires: [Marketing mix]
- name: Product launches
  description: Introducing a new product to its market.
  aliases: [launch strategy, launch plans, launch planning]
  broader: [Product marketing]
  requires: [Marketing]
- name: Partner marketing
  description: Promoting jointly with other firms.
  aliases: [co-marketing, channel marketing, brand partnerships, partnership marketing]
  broader: [Marketing channels]
  requires: [Marketing]
- name: Market sizing
  description: Estimating how large an opportunity is.
  aliases: [total addressable market, opportunity sizing]
  broader: [Market analysis]
  requires: [Market analysis]
- name: Concept testing
  description: Trying ideas and messages on likely buyers.
  aliases: [message testing, ad testing, creative testing, copy testing]
  broader: [Market research]
  requires: [Market research]
- name: Syndicated market data
  description: Purchased data on shoppers and audiences.
  kind: tool
  aliases: [syndicated data, NielsenIQ, Circana, Comscore, Nielsen data]
  broader: [Market research]
- name: Brand strategy
  description: Deciding what a brand stands for.
  aliases: [brand positioning, brand architecture, brand development]
  roles: [brand strategist]
  broader: [Brand management]
  requires: [Market segmentation]
- name: Brand voice
  description: Keeping a brand's words consistent and recognizable.
  aliases: [brand messaging, brand storytelling, brand narrative, brand story]
  broader: [Brand management]
  requires: [Brand management]
- name: Brand measurement
  description: Tracking how well a brand is known and liked.
  aliases: [brand tracking, brand health, brand lift, brand equity]
  broader: [Brand management]
  requires: [Market research]
- name: Personal branding
  description: Building one's own professional reputation.
  aliases: [personal brand]
  broader: [Brand management]
- name: Advertising account management
  description: Running the relationship between agency and client.
  aliases: [agency management, agency relationships, advertising agency]
  broader: [Advertising]
  requires: [Advertising]
- name: Advertising sales
  description: Selling space and time to advertisers.
  aliases: [ad sales, media sales]
  broader: [Advertising]
  requires: [Sales]
- name: Ad operations
  description: Setting up and tracking online advertisements.
  aliases: [ad ops, ad trafficking, ad serving, Google Ad Manager, campaign trafficking]
  broader: [Digital advertising]
  requires: [Digital advertising]
- name: Social media advertising
  description: Buying advertisements on social platforms.
  aliases: [paid social, social ads, LinkedIn Ads, TikTok Ads, social advertising]
  broader: [Digital advertising]
  requires: [Social media marketing]
- name: Display advertising
  description: Buying banner and video space on websites.
  aliases: [display ads, banner ads, retargeting, remarketing, video advertising, native advertising]
  broader: [Digital advertising]
  requires: [Digital marketing]
- name: Traditional advertising
  description: Advertising in print, broadcast and outdoor media.
  aliases: [print advertising, television advertising, out-of-home advertising, radio advertising, print ads, outdoor advertising]
  broader: [Advertising]
- name: Retail media
  description: Advertising on retailers' own sites and apps.
  aliases: [Amazon Advertising, sponsored products]
  broader: [Digital advertising]
  requires: [Digital advertising]
- name: Keyword research
  description: Finding the terms that people search for.
  aliases: [keyword analysis, keyword strategy, keyword optimization]
  broader: [Search engine optimization]
- name: Technical SEO
  description: Making sites easy for search engines to read.
  aliases: [on-page SEO, on-page optimization, SEO audits, schema markup]
  broader: [Search engine optimization]
  requires: [Search engine optimization, HTML]
- name: Link building
  description: Earning links from other websites.
  aliases: [backlinks, off-page SEO]
  broader: [Search engine optimization]
  requires: [Search engine optimization]
- name: Local marketing
  description: Attracting customers near a place of business.
  aliases: [local SEO, Google Business Profile, Google My Business, grassroots marketing]
  broader: [Marketing]
  requires: [Marketing]
- name: Mobile marketing
  description: Reaching customers on their phones.
  aliases: [app store optimization, SMS marketing, app marketing, in-app messaging]
  broader: [Digital marketing]
  requires: [Digital marketing]
- name: Video marketing
  description: Promoting through online video.
  aliases: [short-form video]
  broader: [Content marketing]
  requires: [Digital marketing]
- name: Viral marketing
  description: Getting customers to spread a message.
  aliases: [word-of-mouth marketing, referral marketing, user-generated content]
  broader: [Marketing]
  requires: [Marketing]
- name: Landing pages
  description: Building pages that turn visitors into leads.
  aliases: [landing page optimization, Unbounce]
  in_context: [Landing pages]
  broader: [Digital marketing]
- name: Website management
  description: Keeping a site's content current and effective.
  aliases: [website updates]
  in_context: [website content]
  broader: [Digital marketing]
- name: Marketing funnels
  description: Guiding buyers from awareness to purchase.
  aliases: [conversion funnels, funnel optimization, full-funnel]
  broader: [Digital marketing]
  requires: [Marketing]
- name: Lead nurturing
  description: Warming prospects until they are ready to buy.
  aliases: [lead scoring, nurture campaigns, drip campaigns, lead management]
  broader: [Marketing automation]
  requires: [Email marketing]
- name: Marketing operations
  description: Running the tools and processes behind campaigns.
  aliases: [martech, marketing technology, marketing ops]
  roles: [marketing operations manager]
  broader: [Marketing]
  requires: [Marketing]
- name: Customer data platforms
  description: Systems that unite customer records for targeting.
  kind: tool
  aliases: [Tealium, mParticle, Adobe Experience Platform, first-party data]
  broader: [Marketing operations]
- name: Customer messaging platforms
  description: Tools for sending email, text and app messages.
  kind: tool
  aliases: [Customer.io, Adobe Campaign]
  in_context: [Constant Contact]
  broader: [Marketing automation]
- name: Account-based marketing
  description: Aiming campaigns at chosen business customers.
  aliases: [6sense, Demandbase]
  in_context: [ABM]
  broader: [Business-to-business marketing]
  requires: [Business-to-business marketing]
- name: Loyalty programs
  description: Rewarding customers for coming back.
  aliases: [loyalty marketing, customer loyalty programs]
  broader: [Relationship marketing]
  requires: [Marketing]
- name: Marketing mix modeling
  description: Estimating each channel's effect on sales.
  aliases: [media mix modeling, incrementality]
  broader: [Marketing analytics]
  requires: [Marketing analytics, Regression analysis]
- name: Omnichannel marketing
  description: Joining stores and screens into one experience.
  aliases: [multichannel marketing, multi-channel marketing, cross-channel marketing]
  in_context: [omnichannel, omni-channel]
  broader: [Marketing]
  requires: [Marketing]
- name: Trade show management
  description: Planning and staffing exhibition stands.
  aliases: [tradeshows]
  in_context: [trade shows]
  broader: [Event marketing]
- name: Webinar production
  description: Running online talks and virtual events.
  aliases: [host webinars, hosting webinars]
  in_context: [webinars]
  broader: [Event marketing]
- name: Cause marketing
  description: Using marketing for social ends.
  aliases: [social marketing, nonprofit marketing, green marketing]
  broader: [Marketing]
  requires: [Marketing]
- name: Retail marketing
  description: Drawing shoppers to stores and products.
  aliases: [shopper marketing, trade marketing, in-store marketing, trade promotion]
  broader: [Marketing]
  requires: [Marketing]
- name: Semrush
  description: A tool for researching keywords and competitors.
  kind: tool
  broader: [SEO tools]
- name: Ahrefs
  description: A tool for studying links and search rankings.
  kind: tool
  broader: [SEO tools]
- name: Google Search Console
  description: Google's reports on a site's search performance.
  kind: tool
  broader: [SEO tools]
- name: Google Tag Manager
  description: A tool for managing a site's tracking code.
  kind: tool
  aliases: [tag management, conversion tracking, tracking pixels]
  broader: [Web analytics]
  requires: [Web analytics]
- name: Hootsuite
  description: A tool for scheduling social media posts.
  kind: tool
  broader: [Social media scheduling tools]
- name: Sprout Social
  description: A tool for managing social media accounts.
  kind: tool
  broader: [Social media scheduling tools]
- name: Social listening
  description: Following what people say online about a topic.
  aliases: [social media monitoring, Brandwatch]
  broader: [Social media analytics]
  requires: [Social media marketing]
- name: Editorial calendars
  description: Scheduling what will be published and when.
  aliases: [content calendars, social media calendars]
  broader: [Content strategy]
- name: Email deliverability
  description: Getting bulk email into inboxes lawfully.
  aliases: [CAN-SPAM, list hygiene, sender reputation]
  broader: [Email marketing]
  requires: [Email marketing]
- name: Direct mail
  description: Marketing through printed pieces sent by post.
  broader: [Direct marketing]
- name: Media buying
  description: Negotiating and purchasing advertising placements.
  aliases: [media buys, ad buying]
  roles: [media buyer]
  broader: [Media planning]
  requires: [Media planning]
- name: Buyer personas
  description: Portraits of the customers a firm wants.
  aliases: [ideal customer profile, customer personas]
  broader: [Market segmentation]
  requires: [Market segmentation]
- name: Dynamic pricing
  description: Changing prices as demand shifts.
  aliases: [price optimization, pricing optimization, pricing algorithms]
  broader: [Pricing strategy]
  requires: [Pricing strategy, Price elasticity]
- name: Sponsorship marketing
  description: Trading support of events for exposure.
  aliases: [sponsorship sales, corporate sponsorships, event sponsorships, sponsorship activation]
  broader: [Marketing communications]
  requires: [Marketing]
- name: Marketing ethics
  description: Honest and fair dealing in promotion.
  aliases: [advertising ethics, advertising regulation, advertising law]
  broader: [Marketing]
  requires: [Marketing]
- name: Neuromarketing
  description: Studying buyers through brain and body measures.
  aliases: [consumer neuroscience]
  broader: [Consumer behavior]
  requires: [Consumer behavior]
- name: Direct-to-consumer selling
  description: Selling a brand's goods without middlemen.
  aliases: [DTC marketing, D2C]
  in_context: [direct-to-consumer]
  broader: [E-commerce]
  requires: [Marketing]
- name: Facebook marketing
  description: Using Facebook to reach an audience.
  aliases: [Facebook business page, Facebook for business]
  broader: [Social media marketing]
- name: Instagram marketing
  description: Using Instagram to reach an audience.
  aliases: [Instagram Reels, Instagram for business]
  broader: [Social media marketing]
- name: TikTok marketing
  description: Using TikTok to reach an audience.
  aliases: [TikTok content, TikTok Shop]
  broader: [Social media marketing]
- name: YouTube channel management
  description: Growing and running a video channel.
  aliases: [YouTube SEO, YouTube marketing, YouTube Studio]
  broader: [Video marketing]
- name: CapCut
  description: A video editor for short social clips.
  kind: tool
  broader: [Video editing]
- name: Oracle Eloqua
  description: Oracle's marketing automation software.
  kind: tool
  aliases: [Eloqua]
  broader: [Marketing automation]
- name: Marketing principles
  description: A first course in customers, segmentation and decisions about product, price, distribution and promotion.
  aliases: [principles of marketing, introduction to marketing, marketing fundamentals, fundamentals of marketing, marketing concepts]
  broader: [Marketing]
- name: Entrepreneurial marketing
  description: Finding and winning a new or small business's first customers on a small budget.
  aliases: [small business marketing, marketing for entrepreneurs, startup marketing]
  broader: [Marketing]
- name: Advertising campaigns
  description: Researching, planning, creating and pitching a complete advertising campaign for a client.
  aliases: [ad campaigns, advertising campaign planning]
  broader: [Advertising]
