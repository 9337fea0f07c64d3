field: Supply chain and logistics
origin: model-written
careers:
- name: Supply Chain Manager
  aliases: [supply chain director, director of supply chain, materials manager, supply chain operations manager, supply chain lead]
  description: Directs how a company buys, makes and delivers its goods.
  soc: ["11-3071.04"]
  cip: ["52.0203", "52.0205"]
  study_fields: [Supply Chain Management, Operations Management, Logistics]
  education: bachelor
  interests: EC
  keywords: [shipping, suppliers, global trade, business, logistics]
  core: [Supply chain strategy, Operations management, Procurement, Logistics, Supply chain planning, Global supply chains, Inventory management, Supply chain analytics, Total quality management, Enterprise resource planning, Negotiation, Supply chain fundamentals, Financial accounting, Microeconomics, Business statistics, Managerial accounting, Management principles, Marketing principles, Corporate finance, Business law]
- name: Supply Chain Analyst
  aliases: [logistics analyst, demand planner, supply planner, inventory analyst, supply chain planner, supply chain specialist, supply chain engineer]
  description: Uses data to forecast demand and decide how much to stock and where.
  soc: ["13-1081.02", "13-1081.01"]
  cip: ["52.0203", "52.1301", "14.3501"]
  study_fields: [Supply Chain Management, Operations Management, Industrial Engineering]
  education: bachelor
  interests: CIE
  keywords: [forecasts, inventory, data, shipping]
  core: [Supply chain analytics, Demand planning, Inventory management, Operations research, Spreadsheet modeling, Supply chain planning, Supply network design, Enterprise resource planning, Supply chain fundamentals, Logistics, Operations management, Procurement, Business analytics, Business statistics, Databases, Managerial accounting, Microeconomics]
- name: Logistician
  aliases: [logistics specialist, logistics coordinator, logistics manager, logistics planner, logistics management specialist]
  description: Arranges for goods to reach the right place on time.
  soc: ["13-1081"]
  cip: ["52.0203"]
  study_fields: [Logistics, Supply Chain Management]
  education: bachelor
  interests: CE
  keywords: [shipping, deliveries, planning, military supply]
  core: [Logistics, Freight management, Warehouse operations, Inventory management, Importing and exporting, Supply chain fundamentals, Procurement, Operations management, Supply chain analytics, Enterprise resource planning, Financial accounting, Microeconomics, Business statistics, Managerial accounting, Management principles, Marketing principles, Corporate finance, Business law, Macroeconomics, Information systems]
- name: Warehouse and Distribution Manager
  aliases: [warehouse manager, distribution manager, distribution center manager, transportation manager, fleet manager, warehouse supervisor, fulfillment manager, postmaster]
  description: Runs a warehouse or fleet and the people who move its goods.
  soc: ["11-3071", "11-9131"]
  cip: ["52.0203", "52.0209", "52.0409"]
  study_fields: [Logistics, Supply Chain Management, Transportation Management]
  education: associate
  interests: ECR
  keywords: [warehouses, trucks, shipping, leading a team]
  core: [Warehouse operations, Distribution management, Freight management, Inventory management, People management, Logistics, Occupational safety, Lean manufacturing, Supply chain fundamentals, Operations management, Spreadsheets, Managerial accounting, Management principles, Business communication]
- name: Purchasing Agent
  aliases: [buyer, procurement specialist, procurement manager, purchasing manager, sourcing manager, strategic sourcing specialist, category manager, procurement analyst, commodity manager, purchasing specialist]
  description: Chooses suppliers and negotiates what an organization pays them.
  soc: ["13-1023", "11-3061", "43-3061"]
  cip: ["52.0202", "52.0203"]
  study_fields: [Supply Chain Management, Procurement, Business Administration]
  education: bachelor
  interests: CE
  keywords: [buying, suppliers, negotiating, contracts]
  core: [Procurement, Strategic sourcing, Negotiation, Contract management, Vendor management, Supply chain fundamentals, Inventory management, Global supply chains, Cost accounting, Logistics, Operations management, Business law, Financial accounting, Microeconomics, Business statistics, Managerial accounting, Management principles, Marketing principles, Corporate finance, Macroeconomics]
- name: Contract Specialist
  aliases: [contracts administrator, contracts manager, contracting officer, subcontracts administrator, contract negotiator]
  description: Writes, awards and oversees contracts, often for or with a government.
  soc: ["13-1023", "11-3061"]
  cip: ["52.0202", "52.0201"]
  study_fields: [Contract Management, Procurement, Business Administration]
  education: bachelor
  interests: CE
  keywords: [contracts, government, negotiating]
  core: [Contract management, Government contracting, Contract law, Negotiation, Procurement, Cost accounting, Public procurement, Business law, Project management, Risk management, Business writing, Business ethics, Financial accounting, Microeconomics]
- name: Agricultural Commodity Buyer
  aliases: [commodity merchandiser, grain buyer, livestock buyer, produce buyer, farm products buyer]
  description: Buys crops or livestock for processing or resale.
  soc: ["13-1021"]
  cip: ["01.0101", "01.0102", "01.0103"]
  study_fields: [Agribusiness, Agricultural Economics]
  education: bachelor
  interests: ECR
  keywords: [grain, cattle, farms, trading]
  core: [Commodity markets, Agribusiness, Agricultural economics, Procurement, Agricultural policy, Financial derivatives, Logistics, Negotiation, International economics, Microeconomics, Financial accounting, Business statistics]
- name: Customs Broker
  aliases: [freight forwarder, import export specialist, trade compliance specialist, import coordinator, export coordinator, customs specialist, freight agent]
  description: Books international freight and clears it through customs, which takes a federal license when done for others.
  soc: ["13-1041.08", "43-5011.01", "43-5011"]
  cip: ["52.0410", "52.1101", "52.0203"]
  study_fields: [International Trade, Logistics, International Business]
  education: certificate
  interests: CE
  keywords: [imports, exports, ports, tariffs]
  core: [Importing and exporting, Customs brokerage, Trade compliance, Freight forwarding, International business, Logistics, Freight management, Trade finance, Global supply chains, Supply chain fundamentals, Business law, Business communication]
- name: Production Planner
  aliases: [production scheduler, material planner, master scheduler, production control clerk, expediter]
  description: Schedules a factory's work and makes sure that materials arrive for it.
  soc: ["43-5061"]
  cip: ["52.0205", "52.0203"]
  study_fields: [Operations Management, Supply Chain Management]
  education: associate
  interests: CE
  keywords: [schedules, factories, inventory]
  core: [Production planning, Material requirements planning, Inventory management, Operations management, Enterprise resource planning, Demand planning, Lean manufacturing, Supply chain fundamentals, Procurement, Spreadsheets, Manufacturing processes, Business statistics]
- name: Freight Dispatcher
  aliases: [truck dispatcher, freight broker, transportation dispatcher, load planner, transportation coordinator]
  description: Matches loads with trucks and tracks them to delivery.
  soc: ["43-5032", "43-5011"]
  cip: ["52.0410", "52.0203"]
  study_fields: [Logistics, Transportation Management]
  education: high-school
  interests: CE
  keywords: [trucks, routes, shipping]
  core: [Freight dispatching, Freight management, Logistics, Fleet management, Supply chain fundamentals, Customer service, Spreadsheets, Business communication]
- name: Shipping and Inventory Clerk
  aliases: [shipping clerk, receiving clerk, inventory clerk, shipping and receiving clerk, inventory control specialist, inventory specialist, storekeeper]
  description: Checks goods in and out of a warehouse and keeps the stock records.
  soc: ["43-5071"]
  cip: ["52.0409", "52.0203"]
  study_fields: [Logistics, Warehousing]
  education: high-school
  interests: CR
  keywords: [warehouses, packages, stock]
  core: [Warehouse operations, Inventory management, Shipping and receiving, Logistics, Supply chain fundamentals, Forklift operation, Occupational safety, Spreadsheets]
