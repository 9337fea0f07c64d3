field: Transportation
origin: model-written
careers:
- name: Airline Pilot
  aliases: [pilot, first officer, commercial pilot, flight instructor, helicopter pilot, airline captain, corporate pilot, aviator, airplane pilot, aircraft pilot, test pilot]
  description: Flies passengers or cargo in airplanes or helicopters.
  soc: ["53-2011", "53-2012"]
  cip: ["49.0102", "49.0108", "49.0101"]
  study_fields: [Professional Flight, Aviation, Aeronautical Science]
  education: certificate
  license: Federal Aviation Administration (FAA) commercial or airline transport pilot certificate
  interests: RCI
  keywords: [flying, airplanes, travel, jets, aviation, fly airplanes, flight school, helicopters]
  core: [Aircraft piloting, Instrument flight, Commercial pilot training, Aviation weather, Flight planning, Aircraft systems, Principles of flight, Multi-engine flight, Aviation regulations, Crew resource management, Aviation safety, Air traffic control, Flight instruction, Aircraft turbine engines]
- name: Drone Pilot
  aliases: [drone operator, uas pilot, uav operator, remote pilot, uav pilot]
  description: Flies drones to photograph, map and inspect.
  soc: ["53-2012", "27-4021"]
  cip: ["36.0207", "49.0101"]
  study_fields: [Unmanned Aircraft Systems, Aviation]
  education: certificate
  license: Federal Aviation Administration (FAA) remote pilot certificate
  interests: RIC
  keywords: [drones, flying, mapping, cameras]
  core: [Drone operation, Aviation regulations, Aviation weather, Photogrammetry, Remote sensing, Principles of flight, Geographic information systems, Photography, Aviation safety]
- name: Air Traffic Controller
  aliases: [air traffic control specialist, tower controller, atc specialist, en route controller]
  description: Directs aircraft so that they stay safely apart.
  soc: ["53-2021"]
  cip: ["49.0105"]
  study_fields: [Air Traffic Control, Aviation]
  education: associate
  license: Federal Aviation Administration (FAA) controller certification
  interests: CER
  keywords: [airplanes, airports, radar, tower]
  core: [Air traffic control, Control tower operations, Radar air traffic control, Aviation weather, Aviation regulations, Flight planning, Aircraft piloting, Instrument flight, Crew resource management, Aviation safety, Principles of flight, Airport operations]
- name: Airport Operations Specialist
  aliases: [airfield operations specialist, airport manager, flight dispatcher, aircraft dispatcher, airport operations coordinator, aviation manager]
  description: Keeps an airport or airline's flights running safely and on time.
  soc: ["53-2022", "53-1041"]
  cip: ["49.0104", "49.0101"]
  study_fields: [Aviation Management, Aviation]
  education: associate
  interests: ECR
  keywords: [airports, airlines, airplanes, travel]
  core: [Airport operations, Airline management, Aviation regulations, Aviation safety, Airport planning, Crew resource management, Air traffic control, Aviation weather, Flight planning, Aircraft ground handling, Emergency management, Management]
- name: Flight Attendant
  aliases: [cabin crew, stewardess, air hostess, inflight crew member, flight attendant supervisor]
  description: Looks after the safety and comfort of airline passengers.
  soc: ["53-2031", "53-1044"]
  cip: ["49.0106"]
  study_fields: [Flight Attendant, Aviation, Hospitality]
  education: high-school
  license: Federal Aviation Administration (FAA) certificate earned in airline training
  interests: ESC
  keywords: [travel, airplanes, airlines, people]
  core: [Cabin safety and service, Customer service, First aid, Aviation safety, Crew resource management, Intercultural communication, Tourism]
- name: Truck Driver
  aliases: [cdl driver, trucker, tractor-trailer driver, class a driver, otr driver, commercial driver, truck operator, semi driver]
  description: Hauls freight by road.
  soc: ["53-3032", "53-3033"]
  cip: ["49.0205"]
  study_fields: [Commercial Truck Driving]
  education: certificate
  license: commercial driver's license (CDL) for heavy trucks
  interests: RC
  keywords: [trucks, driving, road, travel, cdl, drive trucks, trucking, semi]
  core: [Commercial driving, Tractor-trailer operation, Vehicle inspection, Motor carrier regulations, Defensive driving, Cargo securement, Air brake systems]
- name: Bus Driver
  aliases: [bus operator, school bus driver, transit operator, shuttle driver, motor coach operator]
  description: Drives passengers on transit, school or charter routes.
  soc: ["53-3052", "53-3051", "53-3053"]
  cip: ["49.0205"]
  study_fields: [Commercial Driving]
  education: high-school
  license: commercial driver's license (CDL) with a passenger endorsement
  interests: RSC
  keywords: [buses, driving, transit, people]
  core: [Passenger transport, Commercial driving, Defensive driving, Vehicle inspection, Motor carrier regulations, School bus operation]
- name: Train Operator
  aliases: [locomotive engineer, railroad conductor, train conductor, train driver, subway operator, light rail operator]
  description: Drives trains or directs their crews and cars.
  soc: ["53-4011", "53-4031", "53-4041"]
  cip: ["49.0208"]
  study_fields: [Railroad Operations]
  education: high-school
  license: federal locomotive engineer or conductor certification on railroads
  interests: RC
  keywords: [trains, railroad, subway, travel]
  core: [Railroad operations, Railway signaling, Rolling stock maintenance, Transit operations, Hazardous materials handling, Occupational safety]
- name: Ship Officer
  aliases: [ship captain, deck officer, merchant mariner, boat captain, harbor pilot, third mate, deckhand, sailor, port pilot]
  description: Navigates a vessel and leads its deck crew.
  soc: ["53-5021", "53-5011"]
  cip: ["49.0309"]
  study_fields: [Marine Transportation, Nautical Science]
  education: certificate
  license: Coast Guard merchant mariner credential
  interests: REC
  keywords: [ships, boats, ocean, sailing]
  core: [Marine navigation, Seamanship, Navigation rules, Ship stability, Maritime operations, Marine cargo operations, Maritime safety, Meteorology, Port operations, Marine engine maintenance, Trigonometry, First aid]
- name: Ship Engineer
  aliases: [marine engineering officer, vessel engineer, marine oiler, tugboat engineer]
  description: Runs and repairs a ship's engines and machinery.
  soc: ["53-5031"]
  cip: ["49.0309", "15.0806"]
  study_fields: [Marine Engineering Technology]
  education: certificate
  license: Coast Guard merchant mariner credential
  interests: RCI
  keywords: [ships, engines, ocean, machines]
  core: [Marine engine maintenance, Diesel technology, Boiler operation, Pump and valve maintenance, Basic electricity, Electric machines, Refrigeration, Maritime safety, Thermodynamics, Ship stability, Machining, Welding]
- name: Transportation Supervisor
  aliases: [fleet supervisor, driver supervisor, transit supervisor, dispatch supervisor, dock supervisor]
  description: Schedules and leads drivers and freight handlers.
  soc: ["53-1043", "53-1042"]
  cip: ["52.0209", "52.0203"]
  study_fields: [Transportation Management, Logistics]
  education: certificate
  interests: ECR
  keywords: [trucks, freight, teams, shipping]
  core: [Fleet management, Freight management, Motor carrier regulations, Logistics, Freight dispatching, People management, Warehouse operations, Occupational safety, Supply chain management]
- name: Transportation Inspector
  aliases: [cargo inspector, freight inspector, vehicle inspector, railroad inspector, marine cargo surveyor]
  description: Checks that vehicles and cargo meet safety rules.
  soc: ["53-6051", "53-6051.07"]
  cip: ["52.0209", "47.0604"]
  study_fields: [Transportation Management, Automotive Technology]
  education: certificate
  interests: RC
  keywords: [safety, cargo, trucks, rules]
  core: [Vehicle inspection, Motor carrier regulations, Dangerous goods shipping, Cargo securement, Safety inspection, Freight management, Air brake systems, Accident investigation]
- name: Traffic Technician
  aliases: [traffic signal technician, traffic engineering technician, transportation technician, traffic analyst]
  description: Counts traffic and maintains the signs and signals that guide it.
  soc: ["53-6041"]
  cip: ["15.0201"]
  study_fields: [Civil Engineering Technology]
  education: associate
  interests: RCI
  keywords: [traffic, roads, signals, city jobs]
  core: [Traffic engineering, Traffic signal maintenance, Pavement marking and signs, Work zone traffic control, Transportation planning, Computer-aided design, Geographic information systems, Surveying, Statistics, Basic electricity]
