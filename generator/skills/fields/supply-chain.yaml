field: Supply chain and logistics
origin: model-written
skills:
- name: Supply chain management
  description: Coordinating goods from suppliers to customers.
  aliases: [supply chain operations, supply chain processes]
  in_context: [supply chain, SCM]
  roles: [supply chain manager, supply chain analyst, supply chain specialist]
- name: Procurement
  description: Buying the goods and services an organization needs.
  aliases: [purchasing management, supply management, procure-to-pay, government purchasing, purchasing and supply management]
  in_context: [purchasing]
  roles: [procurement specialist, purchasing agent, procurement manager, purchasing manager, procurement analyst, buyer, supply manager]
  broader: [Supply chain management]
- name: Strategic sourcing
  description: Choosing suppliers for long-term value.
  aliases: [supplier selection, sourcing strategy, vendor selection, supplier sourcing, sourcing suppliers]
  roles: [sourcing manager]
  broader: [Procurement]
  requires: [Procurement]
- name: Category management
  description: Managing related purchases as one portfolio.
  aliases: [commodity management, category strategy]
  roles: [category manager, commodity manager]
  broader: [Procurement]
  requires: [Procurement]
- name: Purchase orders
  description: Raising and tracking orders to suppliers.
  aliases: [purchase requisitions, PO management]
  broader: [Procurement]
- name: Competitive bidding
  description: Inviting and comparing suppliers' offers.
  aliases: [request for proposal, RFP, RFQ, request for quotation, tendering, bid evaluation, bid process, RFx]
  broader: [Procurement]
  requires: [Procurement]
- name: Vendor management
  description: Overseeing suppliers' cost, quality and delivery.
  aliases: [supplier management, supplier relationship, vendor relationships, vendor relations, manage vendors, managing vendors, vendor coordination]
  roles: [vendor manager]
  broader: [Procurement]
  requires: [Procurement]
- name: Contract management
  description: Administering agreements through their life.
  aliases: [contract administration, contract compliance, contract lifecycle, manage contracts, administer contracts]
  roles: [contract administrator, contracts manager, contract specialist]
  broader: [Procurement]
  requires: [Contract law]
- name: Contract negotiation
  description: Bargaining over an agreement's terms.
  aliases: [negotiate contracts, negotiating contracts, supplier negotiation, vendor negotiation, price negotiation, commercial negotiation]
  broader: [Procurement]
  requires: [Negotiation]
- name: Government contracting
  description: Buying and selling under public acquisition rules.
  aliases: [Federal Acquisition Regulation, DFARS, federal contracting]
  roles: [contracting officer]
  broader: [Procurement]
  requires: [Procurement]
- name: Spend analysis
  description: Studying purchases to find savings.
  aliases: [spend analytics, spend management]
  broader: [Procurement]
  requires: [Spreadsheets]
- name: Procurement software
  description: Systems for ordering from and paying suppliers.
  kind: tool
  aliases: [e-procurement]
  broader: [Procurement]
  requires: [Procurement]
- name: Inventory management
  description: Keeping the right amount of stock.
  aliases: [inventory control, stock control, manage inventory, managing inventory, stock management, inventory tracking, maintain inventory, inventory systems]
  in_context: [inventory levels]
  roles: [inventory specialist, inventory manager, storekeeper, inventory clerk]
  broader: [Supply chain management]
- name: Cycle counting
  description: Checking stock records against the shelves.
  aliases: [cycle counts, physical inventory, inventory counts, inventory audits, stocktaking, inventory accuracy]
  broader: [Inventory management]
- name: Inventory optimization
  description: Calculating when and how much to reorder.
  aliases: [economic order quantity, EOQ, inventory planning, inventory models, inventory theory]
  broader: [Inventory management]
  requires: [Inventory management, Statistics]
- name: Supply chain planning
  description: Matching supply to expected demand.
  aliases: [supply planning, Kinaxis, Blue Yonder, supply chain planning and control]
  roles: [supply planner]
  broader: [Supply chain management]
  requires: [Inventory management]
- name: Demand planning
  description: Forecasting what customers will order.
  aliases: [demand forecasting, demand forecasts]
  roles: [demand planner]
  broader: [Supply chain planning]
  requires: [Statistics]
- name: Sales and operations planning
  description: Agreeing one plan for demand and supply.
  aliases: [S&OP, integrated business planning, aggregate planning]
  broader: [Supply chain planning]
  requires: [Demand planning]
- name: Material requirements planning
  description: Working out the parts that production will need.
  aliases: [MRP, material planning, materials management]
  roles: [material planner, materials manager]
  broader: [Supply chain planning]
  requires: [Inventory management]
- name: Supply chain analytics
  description: Modeling supply networks to improve them.
  aliases: [supply chain optimization, supply chain modeling]
  roles: [supply chain analyst]
  broader: [Supply chain management]
  requires: [Supply chain management, Data analysis]
- name: Supply chain risk
  description: Preparing for disruption among suppliers.
  aliases: [supply chain resilience, supplier risk, supply continuity, supply risk]
  broader: [Supply chain management]
  requires: [Supply chain management]
- name: Logistics
  description: Moving and storing goods efficiently.
  aliases: [logistics management, logistics operations, logistics planning, business logistics, logistics coordination]
  in_context: [Logistics]
  roles: [logistics coordinator, logistics manager, logistician, logistics specialist, logistics analyst, logistics engineer]
  broader: [Supply chain management]
- name: Freight management
  description: Choosing carriers and arranging shipments.
  aliases: [transportation management, carrier management, freight brokerage, truckload, intermodal, freight transportation]
  in_context: [freight, LTL]
  roles: [freight broker, transportation manager]
  broader: [Logistics]
  requires: [Logistics]
- name: Delivery route planning
  description: Ordering stops to cut time and distance.
  in_context: [route planning]
  broader: [Logistics]
- name: Freight dispatching
  description: Assigning drivers and loads and tracking them.
  aliases: [dispatch drivers, dispatching drivers, truck dispatch, load planning]
  in_context: [dispatching]
  roles: [truck dispatcher]
  broader: [Logistics]
- name: Fleet management
  description: Running an organization's vehicles.
  aliases: [fleet operations]
  roles: [fleet manager]
  broader: [Logistics]
- name: Importing and exporting
  description: Moving goods across borders.
  aliases: [import/export, import and export, international logistics, international shipping, global logistics]
  roles: [freight forwarder]
  broader: [Logistics]
  requires: [Logistics]
- name: Trade compliance
  description: Following customs and export rules.
  aliases: [customs compliance, customs regulations, export compliance, export control compliance]
  roles: [customs broker]
  broader: [Importing and exporting]
  requires: [Importing and exporting]
- name: Reverse logistics
  description: Handling returned and recovered goods.
  aliases: [returns management, returns processing, return merchandise authorization]
  broader: [Logistics]
  requires: [Logistics]
- name: Cold chain logistics
  description: Keeping goods chilled in storage and transit.
  aliases: [cold chain]
  broader: [Logistics]
  requires: [Logistics]
- name: Warehouse operations
  description: Receiving, storing and dispatching goods.
  aliases: [warehouse management, distribution center operations, warehouse experience, cross-docking, storekeeping, warehousing and distribution]
  in_context: [warehousing]
  except: [data warehouse management, data warehouse experience, data warehouse operations]
  roles: [warehouse associate, warehouse worker, warehouse manager, warehouse supervisor]
  broader: [Logistics]
- name: Shipping and receiving
  description: Checking goods in and sending them out.
  aliases: [shipping/receiving, receiving and shipping, bills of lading, packing slips, shipping documents, incoming shipments, shipping documentation]
  roles: [shipping clerk, receiving clerk]
  broader: [Warehouse operations]
- name: Order fulfillment
  description: Picking and packing customers' orders.
  aliases: [order picking, picking and packing, pick and pack, fulfillment operations, pick orders, kitting]
  roles: [order picker, packer, order selector]
  broader: [Warehouse operations]
- name: Material handling
  description: Moving loads safely within a site.
  aliases: [pallet jack, loading and unloading, palletizing, load and unload]
  roles: [material handler, package handler]
  broader: [Warehouse operations]
- name: Forklift operation
  description: Driving powered lift trucks safely.
  aliases: [forklift, fork lift, reach truck, powered industrial trucks]
  roles: [forklift operator, forklift driver]
  broader: [Material handling]
- name: Warehouse management systems
  description: Software that tracks stock and warehouse tasks.
  kind: tool
  in_context: [WMS]
  broader: [Warehouse operations]
  requires: [Warehouse operations]
- name: Supplier evaluation
  description: Assessing and scoring suppliers.
  aliases: [supplier scorecards, supplier performance, vendor performance, vendor evaluation, supplier assessment, vendor assessment]
  broader: [Vendor management]
  requires: [Procurement]
- name: Global sourcing
  description: Buying from suppliers in other countries.
  aliases: [international sourcing, international purchasing, overseas suppliers]
  broader: [Strategic sourcing]
  requires: [Procurement]
- name: Order expediting
  description: Chasing suppliers so that orders arrive on time.
  aliases: [expedite orders, expediting orders, material shortages]
  roles: [expeditor]
  broader: [Procurement]
- name: Subcontract management
  description: Overseeing work passed to other firms.
  aliases: [subcontract administration, subcontractor management, manage subcontractors, managing subcontractors]
  roles: [subcontracts manager]
  broader: [Contract management]
  requires: [Contract management]
- name: Statements of work
  description: Specifying what a contractor must deliver.
  in_context: [SOW]
  broader: [Contract management]
- name: Sustainable supply chains
  description: Reducing harm along the supply chain.
  aliases: [responsible sourcing, sustainable sourcing, green supply chain, ethical sourcing, sustainable procurement]
  broader: [Supply chain management]
  requires: [Supply chain management]
- name: Global supply chains
  description: Coordinating supply across countries.
  aliases: [international supply chain]
  in_context: [Global supply chains]
  broader: [Supply chain management]
  requires: [Supply chain management]
- name: Supply network design
  description: Choosing where plants and warehouses go.
  aliases: [supply chain design, facility location, supply chain network, distribution network design]
  broader: [Supply chain analytics]
  requires: [Logistics, Mathematical optimization]
- name: Inventory replenishment
  description: Reordering stock before it runs out.
  aliases: [replenishment planning, reorder points, vendor-managed inventory, stock replenishment]
  in_context: [replenishment]
  broader: [Inventory management]
  requires: [Inventory management]
- name: Distribution management
  description: Getting finished goods to customers.
  aliases: [distribution operations, distribution planning, physical distribution, outbound logistics, inbound logistics]
  roles: [distribution manager]
  broader: [Logistics]
  requires: [Logistics]
- name: Transportation management systems
  description: Software for booking and tracking freight.
  kind: tool
  aliases: [shipment tracking, track shipments, tracking shipments]
  in_context: [TMS]
  broader: [Freight management]
- name: Freight forwarding
  description: Arranging international carriage for shippers.
  aliases: [ocean freight, air freight, Incoterms, air cargo]
  roles: [freight forwarder, freight agent]
  broader: [Importing and exporting]
  requires: [Logistics]
- name: Last-mile delivery
  description: Getting parcels to the customer's door.
  aliases: [last-mile logistics, parcel delivery]
  roles: [courier]
  broader: [Logistics]
- name: Dangerous goods shipping
  description: Packing and documenting hazardous cargo.
  aliases: [hazmat shipping, IMDG]
  broader: [Logistics]
- name: Electronic data interchange
  description: Exchanging orders and invoices between computer systems.
  aliases: [EDI transactions, EDI mapping]
  in_context: [EDI]
  broader: [Supply chain management]
- name: Parts management
  description: Stocking and issuing spare parts.
  aliases: [spare parts management, parts inventory, spare parts inventory, tool crib]
  roles: [parts specialist, parts manager]
  broader: [Inventory management]
- name: SAP Ariba
  description: SAP's network for sourcing and purchasing.
  kind: tool
  aliases: [Ariba]
  broader: [Procurement software]
- name: Coupa
  description: Online software for managing business spending.
  kind: tool
  broader: [Procurement software]
- name: Safety stock
  description: Holding extra inventory against uncertainty.
  aliases: [buffer stock]
  broader: [Inventory optimization]
  requires: [Inventory management, Statistics]
- name: Total cost of ownership
  description: Counting every cost of a purchase over its life.
  aliases: [TCO analysis, landed cost]
  broader: [Strategic sourcing]
  requires: [Procurement]
- name: Third-party logistics
  description: Using outside firms to store and ship goods.
  aliases: [3PL]
  broader: [Logistics]
  requires: [Logistics]
- name: Customs brokerage
  description: Classifying goods and clearing them through customs.
  aliases: [customs clearance, tariff classification, harmonized tariff, customs documentation]
  roles: [customs broker]
  broader: [Trade compliance]
  requires: [Importing and exporting]
- name: Barcode scanning
  description: Tracking goods with scanners and labels.
  aliases: [RF scanners, barcode scanners, barcoding]
  broader: [Warehouse operations]
- name: Surplus property disposal
  description: Selling or scrapping what an organisation no longer needs.
  aliases: [surplus property, asset disposal]
  broader: [Inventory management]
- name: Cost modeling
  description: Estimating what a product should cost from its parts.
  aliases: [should-cost, cost models]
  broader: [Cost control]
- name: Supply chain fundamentals
  description: A first course in how sourcing, production, inventory and logistics link suppliers to customers.
  aliases: [introduction to supply chain management, principles of supply chain management, fundamentals of supply chain management]
  broader: [Supply chain management]
- name: Supply chain strategy
  description: Designing and integrating a supply chain to fit a company's competitive strategy.
  aliases: [strategic supply chain management, advanced supply chain management]
  broader: [Supply chain management]
  requires: [Supply chain fundamentals]
