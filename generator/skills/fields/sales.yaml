field: Sales, customer service and retail
origin: model-written
skills:
- name: Sales
  description: Persuading customers to buy goods and services.
  aliases: [sales experience, sales skills, selling skills, sales techniques, sales process, sales cycle, selling techniques]
  in_context: [selling, Sales]
  roles: [sales representative, account executive, salesperson, sales consultant, sales executive, sales rep, sales agent]
- name: Sales prospecting
  description: Finding and approaching likely buyers.
  aliases: [lead generation, generate leads, generating leads, outbound sales, pipeline generation, outbound prospecting]
  in_context: [prospecting, sales leads]
  roles: [sales development representative, business development representative]
  broader: [Sales]
- name: Cold calling
  description: Phoning prospects who are not expecting it.
  aliases: [cold calls, cold outreach]
  roles: [telemarketer]
  broader: [Sales prospecting]
- name: Lead qualification
  description: Judging which prospects are worth pursuing.
  aliases: [qualify leads, qualifying leads, discovery calls, BANT, qualify opportunities]
  broader: [Sales prospecting]
  requires: [Sales prospecting]
- name: Consultative selling
  description: Selling by diagnosing what a buyer needs.
  aliases: [consultative sales, solution selling, value selling, value-based selling, solution sales, relationship selling, advanced selling, advanced professional selling]
  broader: [Sales]
  requires: [Sales]
- name: Sales presentations
  description: Showing buyers how an offer meets their needs.
  aliases: [sales pitch]
  broader: [Sales]
  requires: [Sales]
- name: Objection handling
  description: Answering a buyer's doubts.
  aliases: [overcoming objections, handling objections, overcome objections, handle objections]
  broader: [Sales]
  requires: [Sales]
- name: Closing sales
  description: Bringing a buyer to a commitment.
  aliases: [close deals, closing deals, close sales, closing techniques, deal closing, closing skills]
  broader: [Sales]
  requires: [Objection handling]
- name: Upselling
  description: Offering customers more or better products.
  aliases: [upsell, cross-selling, cross-sell, up-sell, up-selling, suggestive selling]
  broader: [Sales]
- name: Business-to-business sales
  description: Selling to organizations with several decision makers.
  aliases: [B2B sales]
  roles: [account executive]
  broader: [Sales]
  requires: [Sales]
- name: Inside sales
  description: Selling by phone, video and email.
  broader: [Sales]
- name: Field sales
  description: Selling by visiting customers in person.
  aliases: [outside sales, door-to-door sales, route sales]
  broader: [Sales]
- name: Technical sales
  description: Explaining complex products to win business.
  aliases: [sales engineering, pre-sales, presales, solutions engineering]
  roles: [sales engineer, solutions engineer, solutions consultant]
  broader: [Sales]
  requires: [Sales]
- name: Medical sales
  description: Selling drugs and devices to clinicians.
  aliases: [pharmaceutical sales, medical device sales]
  broader: [Sales]
  requires: [Sales]
- name: Sales quoting
  description: Pricing and proposing an order for a buyer.
  aliases: [prepare quotes, price quotes, sales proposals, CPQ, quote to cash, sales quotations]
  broader: [Sales]
- name: Account management
  description: Looking after and growing existing customers.
  aliases: [client management, client relationship management, manage client relationships]
  roles: [account manager, relationship manager]
  broader: [Sales]
  requires: [Sales]
- name: Customer success
  description: Helping customers get lasting value from a product.
  aliases: [client success, customer adoption, quarterly business reviews]
  roles: [customer success manager]
  broader: [Account management]
  requires: [Customer service]
- name: Customer retention
  description: Keeping customers from leaving.
  aliases: [client retention, churn reduction, reduce churn]
  broader: [Account management]
  requires: [Customer service]
- name: Business development
  description: Finding new markets, clients and partners.
  aliases: [new business acquisition, develop new business, developing new business]
  roles: [business development manager]
  broader: [Sales]
  requires: [Sales]
- name: Partnership management
  description: Forming and running alliances between firms.
  aliases: [partner management, strategic alliances, partnership development]
  in_context: [strategic partnerships]
  roles: [partner manager, partnerships manager]
  broader: [Business development]
  requires: [Negotiation]
- name: Sales management
  description: Leading and organizing a sales force.
  aliases: [sales force management, sales coaching, sales team management]
  roles: [sales manager, sales director]
  broader: [Sales]
  requires: [Sales]
- name: Sales strategy
  description: Planning how to reach revenue targets.
  aliases: [sales planning, sales plans]
  broader: [Sales management]
  requires: [Sales]
- name: Territory management
  description: Planning coverage of a sales area.
  aliases: [territory planning, sales territory, territory plans]
  roles: [territory manager]
  broader: [Sales management]
  requires: [Sales]
- name: Sales pipeline management
  description: Tracking deals from first contact to close.
  aliases: [sales pipeline, sales funnel, opportunity management]
  in_context: [pipeline management]
  broader: [Sales management]
  requires: [Sales]
- name: Sales forecasting
  description: Predicting future sales from deals and history.
  aliases: [sales forecasts]
  broader: [Sales management]
  requires: [Sales]
- name: Sales operations
  description: Running the data and processes behind selling.
  aliases: [revenue operations, RevOps, sales ops, deal desk]
  broader: [Sales management]
  requires: [Sales]
- name: Sales analytics
  description: Reading sales figures to guide action.
  aliases: [sales analysis, sales reports, sales reporting, sales metrics]
  in_context: [sales data]
  broader: [Sales operations]
  requires: [Spreadsheets]
- name: Sales enablement
  description: Equipping sellers with training and material.
  aliases: [sales training, sales playbooks]
  broader: [Sales management]
  requires: [Sales]
- name: Customer relationship management
  description: Recording and managing dealings with customers.
  aliases: [CRM]
  broader: [Sales]
- name: Salesforce
  description: A widely used customer relationship platform.
  kind: tool
  aliases: [SFDC, Salesforce.com, Sales Cloud, Service Cloud]
  roles: [Salesforce administrator]
  broader: [Customer relationship management]
- name: Sales engagement tools
  description: Software for finding and contacting prospects.
  kind: tool
  aliases: [Salesloft, Outreach.io]
  broader: [Sales prospecting]
- name: Customer service
  description: Helping customers and meeting their needs.
  aliases: [customer care, client service, customer relations, customer-facing skills, assist customers, assisting customers, customer inquiries, client relations, customer interactions]
  roles: [customer service representative, customer service associate, customer service agent]
- name: Customer support
  description: Answering customers' problems with a product.
  aliases: [client support, chat support, phone support]
  roles: [customer support specialist, customer support representative]
  broader: [Customer service]
- name: Complaint handling
  description: Resolving problems for unhappy customers.
  aliases: [customer complaints, complaint resolution, service recovery, resolve customer issues, difficult customers]
  broader: [Customer service]
  requires: [Customer service]
- name: Call center operations
  description: Handling and managing high volumes of contacts.
  aliases: [call center, contact center, inbound calls, call handling, call centre]
  roles: [call center agent, call center representative]
  broader: [Customer service]
- name: Customer experience management
  description: Improving every contact a customer has.
  aliases: [customer experience strategy, customer experience design, service quality management]
  in_context: [customer experience, CX]
  broader: [Customer service]
  requires: [Customer service]
- name: Customer satisfaction measurement
  description: Tracking how pleased customers are.
  aliases: [net promoter score, CSAT, customer satisfaction surveys, customer surveys, customer feedback analysis]
  in_context: [NPS]
  broader: [Customer experience management]
  requires: [Customer service]
- name: Order processing
  description: Entering and tracking customers' orders.
  aliases: [order entry, sales orders, process orders, processing orders]
  in_context: [order management]
  roles: [order clerk]
  broader: [Customer service]
- name: Zendesk
  description: A ticketing system for customer support.
  kind: tool
  broader: [Customer support]
- name: Retailing
  description: Selling goods directly to the public.
  aliases: [retail experience, retail sales, retail selling, retail environment]
  in_context: [retail]
  roles: [sales associate, retail associate, store associate]
- name: Retail management
  description: Running a shop's staff, stock and sales.
  aliases: [store management, store operations, retail operations, retail strategy, retailing management, principles of retailing]
  roles: [store manager, retail manager, assistant store manager]
  broader: [Retailing]
  requires: [Retailing]
- name: Cash handling
  description: Taking payments and balancing a till.
  aliases: [cash register, cashiering, cash drawer, handle cash, handling cash, cash transactions, making change]
  roles: [cashier, bank teller, teller]
  broader: [Retailing]
  requires: [Arithmetic]
- name: Point-of-sale systems
  description: Terminals that record sales and payments.
  kind: tool
  aliases: [point of sale]
  in_context: [POS]
  roles: [cashier]
  broader: [Retailing]
- name: Merchandising
  description: Choosing and presenting goods so they sell.
  aliases: [merchandise management]
  roles: [merchandiser, merchandise planner]
  broader: [Retailing]
  requires: [Retailing]
- name: Visual merchandising
  description: Arranging displays to attract shoppers.
  aliases: [planograms, store displays, window displays, product displays, merchandise displays]
  roles: [visual merchandiser]
  broader: [Merchandising]
- name: Shelf stocking
  description: Keeping goods filled, priced and rotated.
  aliases: [stocking shelves, stock shelves, stock rotation, restocking, stocking merchandise]
  roles: [stocker, stock associate]
  broader: [Retailing]
- name: Retail loss prevention
  description: Reducing theft and waste in shops.
  aliases: [inventory shrinkage, shrink control, theft prevention]
  in_context: [loss prevention, asset protection]
  roles: [loss prevention officer, loss prevention manager]
  broader: [Retail management]
- name: Customer needs assessment
  description: Finding out what a buyer really needs.
  aliases: [identify customer needs, understand customer needs, understanding customer needs, assess customer needs, identifying customer needs, needs-based selling]
  broader: [Sales]
- name: Product knowledge
  description: Knowing an offer well enough to advise buyers.
  broader: [Sales]
- name: Sales target attainment
  description: Planning one's selling to meet a quota.
  aliases: [sales targets, sales goals, sales quotas, quota attainment, quota-carrying, exceeding quota]
  broader: [Sales]
- name: Sales negotiation
  description: Agreeing price and terms with a buyer.
  aliases: [negotiate pricing, negotiating deals, deal negotiation, negotiate deals, negotiate and close]
  broader: [Sales]
  requires: [Sales]
- name: Enterprise sales
  description: Winning large, slow deals with big organizations.
  aliases: [complex sales, enterprise accounts, enterprise selling, C-level selling]
  roles: [enterprise account executive]
  broader: [Business-to-business sales]
  requires: [Business-to-business sales]
- name: Software sales
  description: Selling software and subscriptions to businesses.
  aliases: [SaaS sales, technology sales, cloud sales, selling software, tech sales]
  broader: [Business-to-business sales]
  requires: [Sales]
- name: Channel sales
  description: Selling through resellers and distributors.
  aliases: [channel partners, reseller management, distributor management, indirect sales]
  roles: [channel manager]
  broader: [Sales]
  requires: [Sales]
- name: Social selling
  description: Finding buyers through social networks.
  broader: [Sales prospecting]
- name: Key account management
  description: Growing an organization's most valuable customers.
  aliases: [key accounts, strategic accounts, account planning, account plans, account strategy]
  roles: [key account manager]
  broader: [Account management]
  requires: [Account management]
- name: Renewals management
  description: Securing customers' next contract term.
  aliases: [contract renewals, subscription renewals, net revenue retention, customer renewals]
  broader: [Customer success]
  requires: [Customer success]
- name: Customer onboarding
  description: Getting new customers started successfully.
  aliases: [client onboarding, onboarding new clients, onboarding new customers, onboard new clients]
  broader: [Customer success]
- name: Customer training
  description: Teaching customers to use a product.
  aliases: [customer education, client training, train customers]
  broader: [Customer success]
- name: Sales compensation
  description: Designing commissions and quotas.
  aliases: [incentive compensation management, commission calculations, quota setting, Xactly]
  broader: [Sales operations]
  requires: [Sales management]
- name: Sales support
  description: Handling the paperwork and follow-up behind sales.
  aliases: [sales administration, sales coordination]
  roles: [sales coordinator, sales assistant]
  broader: [Sales]
- name: Automotive sales
  description: Selling vehicles at a dealership.
  aliases: [car sales, vehicle sales, auto sales]
  roles: [car salesperson]
  broader: [Sales]
- name: Wholesaling
  description: Selling goods in bulk to other businesses.
  aliases: [wholesale distribution, wholesale sales, wholesale accounts]
  broader: [Sales]
- name: Escalation management
  description: Taking charge of customers' hardest problems.
  aliases: [customer escalations, handle escalations, escalated issues, handling escalations]
  broader: [Customer support]
  requires: [Customer service]
- name: Knowledge base writing
  description: Writing help articles for customers and agents.
  aliases: [knowledge base articles, help center articles, help articles, support documentation]
  broader: [Customer support]
  requires: [Writing]
- name: Call quality monitoring
  description: Reviewing contacts to improve service.
  aliases: [call monitoring, average handle time, first call resolution, first contact resolution]
  broader: [Call center operations]
  requires: [Call center operations]
- name: Contact center software
  description: Systems that route and record customer contacts.
  kind: tool
  aliases: [Genesys, Five9, Talkdesk, Freshdesk]
  in_context: [IVR]
  broader: [Call center operations]
- name: Retail buying
  description: Choosing and ordering the goods a shop sells.
  aliases: [assortment planning, merchandise planning, open-to-buy, merchandise buying]
  roles: [retail buyer, merchandise planner]
  broader: [Merchandising]
  requires: [Merchandising]
- name: Returns and exchanges
  description: Taking back goods and issuing refunds.
  aliases: [customer returns, process returns, processing returns, returns and refunds]
  broader: [Retailing]
- name: Store opening and closing
  description: Readying a shop and securing it each day.
  aliases: [opening and closing procedures, opening and closing the store, open and close the store]
  roles: [key holder, keyholder]
  broader: [Retail management]
- name: Sales methodologies
  description: Structured frameworks for running a sale.
  aliases: [MEDDIC, MEDDPICC, SPIN selling, Challenger Sale, Sandler training]
  broader: [Consultative selling]
  requires: [Sales]
- name: Product demonstrations
  description: Showing a product at work to a buyer.
  aliases: [product demos, sales demos, technical demonstrations, technical demos]
  broader: [Sales presentations]
  requires: [Product knowledge]
- name: Government sales
  description: Selling to public agencies.
  aliases: [public sector sales, federal sales, capture management]
  roles: [capture manager]
  broader: [Business-to-business sales]
  requires: [Business-to-business sales]
- name: Telephone sales
  description: Selling over the phone.
  aliases: [telemarketing, telesales, phone sales]
  roles: [telemarketer]
  broader: [Inside sales]
- name: Clienteling
  description: Building personal relationships with regular shoppers.
  aliases: [luxury retail, luxury sales]
  broader: [Retailing]
  requires: [Customer service]
- name: Gainsight
  description: Software for tracking customers' health.
  kind: tool
  broader: [Customer success]
- name: ZoomInfo
  description: A database of business contacts.
  kind: tool
  broader: [Sales engagement tools]
- name: LinkedIn Sales Navigator
  description: LinkedIn's tool for finding buyers.
  kind: tool
  aliases: [Sales Navigator]
  broader: [Sales engagement tools]
- name: Zoho CRM
  description: Customer relationship software for smaller firms.
  kind: tool
  aliases: [Zoho]
  broader: [Customer relationship management]
- name: Professional selling
  description: The sales process from prospecting and needs discovery to presenting, handling objections and closing.
  aliases: [personal selling, salesmanship, principles of selling, professional sales, fundamentals of selling, sales fundamentals]
  broader: [Sales]
