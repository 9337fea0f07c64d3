field: Transportation
origin: model-written
skills:
- name: Automotive technology
  description: Diagnosing, servicing and repairing cars and light trucks.
  aliases: [automotive repair, auto repair, vehicle repair, automotive service, auto mechanics, automotive mechanics, automotive systems, automotive equipment]
  roles: [automotive technician, auto mechanic, automotive mechanic, equipment mechanic, auto technician]
- name: Vehicle maintenance
  description: Routine servicing that keeps vehicles running.
  aliases: [automotive maintenance, oil changes, tune-ups, servicing vehicles]
  roles: [lube technician, garage attendant, tire technician]
  broader: [Automotive technology]
  requires: [Hand and power tools]
- name: Engine repair
  description: Taking apart, measuring and rebuilding engines.
  aliases: [engine rebuilding, engine overhaul, automotive engines, cylinder heads, gasoline engines]
  broader: [Automotive technology]
  requires: [Vehicle maintenance, Precision measuring tools]
- name: Engine performance
  description: Tuning fuel, ignition and emission systems.
  aliases: [ignition systems, drivability, driveability]
  roles: [smog technician]
  broader: [Automotive technology]
  requires: [Automotive electrical systems, Engine repair]
- name: Vehicle diagnostics
  description: Tracing vehicle faults with scan tools and tests.
  aliases: [automotive diagnostics, OBD-II, on-board diagnostics, scan tools, engine diagnostics, diagnostic trouble codes]
  broader: [Automotive technology]
  requires: [Automotive electrical systems]
- name: Automotive electrical systems
  description: Repairing vehicle batteries, wiring and electronics.
  aliases: [automotive electrical, automotive electronics, starting and charging systems, automotive electricity, vehicle electrical systems]
  roles: [auto electrician]
  broader: [Automotive technology]
  requires: [Basic electricity]
- name: Brake systems
  description: Inspecting and repairing vehicle brakes.
  aliases: [brake repair, anti-lock brakes, automotive brakes, braking systems, disc brakes]
  in_context: [brakes]
  broader: [Automotive technology]
  requires: [Vehicle maintenance]
- name: Steering and suspension
  description: Repairing and aligning a vehicle's running gear.
  aliases: [suspension and steering, suspension systems, steering systems]
  broader: [Automotive technology]
  requires: [Vehicle maintenance]
- name: Transmissions and drivetrains
  description: Repairing gearboxes, clutches and axles.
  aliases: [manual transmissions, transaxles, drive trains, drivetrains, transmission repair, manual drive trains and axles, manual drivetrains]
  broader: [Automotive technology]
  requires: [Vehicle maintenance]
- name: Automotive air conditioning
  description: Servicing vehicle heating and cooling.
  aliases: [automotive heating and air conditioning, automotive HVAC, mobile air conditioning]
  broader: [Automotive technology]
  requires: [Automotive electrical systems]
- name: Hybrid and electric vehicle service
  description: Repairing high-voltage vehicles safely.
  aliases: [hybrid vehicles, electric vehicle repair, EV maintenance]
  broader: [Automotive technology]
  requires: [Automotive electrical systems]
- name: Collision repair
  description: Straightening and replacing damaged vehicle bodies.
  aliases: [auto body, body and fender, dent repair, autobody, non-structural repair, non-structural analysis and damage repair]
  roles: [auto body technician, auto body repairer]
  broader: [Automotive technology]
  requires: [Hand and power tools]
- name: Automotive refinishing
  description: Preparing, painting and polishing vehicles.
  aliases: [auto painting, automotive painting, automotive paint]
  roles: [auto painter, auto detailer]
  broader: [Collision repair]
- name: Automotive service advising
  description: Estimating repairs and explaining them to customers.
  aliases: [service writing, repair orders, repair estimates]
  roles: [service advisor, service writer]
  broader: [Automotive technology]
- name: Diesel technology
  description: Servicing diesel engines and heavy trucks.
  aliases: [diesel engines, diesel repair, diesel mechanics, truck repair]
  roles: [diesel mechanic, diesel technician, truck mechanic, bus mechanic]
  broader: [Automotive technology]
  requires: [Hand and power tools]
- name: Heavy equipment repair
  description: Maintaining construction and off-road machines.
  aliases: [heavy equipment maintenance, heavy-duty equipment, construction equipment repair, mobile hydraulics]
  roles: [heavy equipment mechanic, heavy duty equipment mechanic]
  broader: [Diesel technology]
  requires: [Diesel technology]
- name: Small engine repair
  description: Fixing motorcycles, boats and outdoor power equipment.
  aliases: [small engines, outdoor power equipment, powersports]
  roles: [motorcycle mechanic, small engine mechanic]
  broader: [Automotive technology]
  requires: [Hand and power tools]
- name: Commercial driving
  description: Operating trucks and buses safely and legally.
  aliases: [truck driving, commercial vehicles, commercial motor vehicles]
  in_context: [Commercial driving]
  roles: [truck driver, CDL driver, delivery driver, truck operator]
- name: Defensive driving
  description: Anticipating hazards to avoid collisions.
  aliases: [safe driving practices, driver safety, driver training]
  broader: [Commercial driving]
- name: Vehicle inspection
  description: Checking that a vehicle is safe to drive.
  aliases: [pre-trip inspections, post-trip inspections, DOT inspections, pre-trip]
  broader: [Commercial driving]
- name: Motor carrier regulations
  description: The rules on drivers' hours, loads and records.
  aliases: [DOT regulations, FMCSA, electronic logging devices, DOT compliance]
  in_context: [hours of service]
  broader: [Commercial driving]
- name: Passenger transport
  description: Carrying people by bus, van or train.
  aliases: [bus driving, paratransit, passenger transportation]
  roles: [bus driver, bus operator, chauffeur, shuttle driver]
  broader: [Commercial driving]
- name: Railroad operations
  description: Running and maintaining trains and track.
  aliases: [rail operations, track maintenance, railway operations]
  in_context: [locomotives]
  roles: [locomotive engineer, train operator, train conductor]
- name: Aviation
  description: The operation of aircraft and air transport.
  aliases: [civil aviation, general aviation, commercial aviation, air transportation]
  in_context: [Aviation]
- name: Aircraft piloting
  description: Flying airplanes and helicopters.
  aliases: [flight training, private pilot, pilot training, ground school, flight maneuvers]
  roles: [airline pilot, helicopter pilot, flight instructor]
  broader: [Aviation]
- name: Instrument flight
  description: Flying and navigating by cockpit instruments.
  aliases: [instrument rating, instrument flight rules, IFR, instrument approaches]
  broader: [Aircraft piloting]
  requires: [Aircraft piloting]
- name: Aviation regulations
  description: The rules that govern aircraft, crews and airports.
  aliases: [FAA regulations, Federal Aviation Regulations, airworthiness, aviation law, Part 139, Part 121, Part 135, Part 145]
  broader: [Aviation]
- name: Aviation safety
  description: Preventing accidents in the air and on the ground.
  aliases: [flight safety, aircraft accident investigation, runway safety]
  broader: [Aviation]
- name: Air traffic control
  description: Keeping aircraft safely separated.
  aliases: [air traffic management, airspace management]
  roles: [air traffic controller]
  broader: [Aviation]
  requires: [Aviation regulations]
- name: Airport operations
  description: Running airfields, terminals and ground services.
  aliases: [airport management, airfield operations, airside, landside]
  in_context: [airfield]
  roles: [airport manager, ramp agent, airport superintendent]
  broader: [Aviation]
- name: Aircraft maintenance
  description: Inspecting and repairing aircraft.
  aliases: [aviation maintenance, airframe and powerplant, aircraft repair, aircraft inspection, helicopter maintenance]
  roles: [aircraft mechanic, aviation maintenance technician, helicopter mechanic]
  broader: [Aviation]
  requires: [Hand and power tools, Basic electricity]
- name: Aircraft engine maintenance
  description: Servicing piston and turbine aircraft engines.
  aliases: [aircraft powerplants, aircraft engines, reciprocating engines, powerplant maintenance]
  broader: [Aircraft maintenance]
  requires: [Aircraft maintenance]
- name: Drone operation
  description: Flying uncrewed aircraft safely and legally.
  aliases: [Part 107, drone piloting, remote pilot, UAS operations, drone flight]
  roles: [drone pilot, drone operator]
  broader: [Aviation]
- name: Maritime operations
  description: Running ships, boats and ports.
  aliases: [marine operations, vessel operations, marine transportation]
  roles: [port pilot, wharfinger]
- name: Seamanship
  description: Handling and navigating boats and ships.
  aliases: [boat handling, ship handling, boat operation]
  roles: [deckhand, deck hand, boat captain]
  broader: [Maritime operations]
- name: Commercial diving
  description: Inspecting and working underwater.
  aliases: [scuba diving, underwater inspection, scientific diving, SCUBA]
  roles: [commercial diver]
  broader: [Maritime operations]
- name: Tire service
  description: Mounting, balancing and repairing tires.
  aliases: [tire repair, tire rotation, wheel balancing, tire mounting, tire changing]
  roles: [tire technician, tire repairer]
  broader: [Vehicle maintenance]
- name: Wheel alignment
  description: Setting wheel angles for even wear and steering.
  aliases: [four-wheel alignment, front-end alignment]
  broader: [Steering and suspension]
  requires: [Steering and suspension]
- name: Fuel system service
  description: Repairing pumps, injectors and fuel lines.
  aliases: [fuel injection, fuel injectors, carburetors]
  broader: [Engine performance]
  requires: [Vehicle maintenance]
- name: Vehicle emissions testing
  description: Checking and repairing exhaust pollution controls.
  aliases: [smog check, emissions testing, emission control systems, catalytic converters, diesel aftertreatment]
  roles: [smog technician]
  broader: [Engine performance]
  requires: [Engine performance]
- name: Engine cooling and lubrication
  description: Servicing radiators, water pumps and oil systems.
  aliases: [engine cooling, radiator repair, engine lubrication]
  broader: [Engine repair]
  requires: [Vehicle maintenance]
- name: Automatic transmission repair
  description: Diagnosing and rebuilding automatic gearboxes.
  aliases: [automatic transmissions, torque converters, automatic transaxles]
  broader: [Transmissions and drivetrains]
  requires: [Vehicle maintenance, Automotive electrical systems]
- name: Air brake systems
  description: Inspecting and repairing truck and bus brakes.
  aliases: [air brakes]
  broader: [Brake systems]
  requires: [Vehicle maintenance]
- name: Alternative fuel vehicle service
  description: Maintaining natural gas and propane vehicles.
  aliases: [alternative fuel vehicles, CNG vehicles, compressed natural gas]
  broader: [Automotive technology]
  requires: [Vehicle maintenance]
- name: Fleet maintenance
  description: Keeping an organization's vehicles in service.
  aliases: [fleet repair, fleet services]
  roles: [fleet mechanic, automotive supervisor, equipment superintendent]
  broader: [Automotive technology]
  requires: [Vehicle maintenance]
- name: Automotive parts sales
  description: Identifying and supplying vehicle parts.
  aliases: [automotive parts, auto parts, parts counter]
  roles: [parts advisor]
  broader: [Automotive technology]
- name: Collision estimating
  description: Pricing the repair of vehicle damage.
  aliases: [damage estimating, collision damage, auto damage appraisal]
  roles: [auto damage appraiser, collision estimator]
  broader: [Collision repair]
  requires: [Collision repair]
- name: Vehicle detailing
  description: Cleaning and polishing vehicles inside and out.
  aliases: [auto detailing, car detailing, washing vehicles]
  roles: [auto detailer]
  broader: [Automotive technology]
- name: Bicycle repair
  description: Adjusting and fixing bicycles.
  aliases: [bike repair, bicycle maintenance]
  roles: [bicycle mechanic, bicycle repairer]
  broader: [Automotive technology]
- name: Tractor-trailer operation
  description: Coupling, backing and driving combination trucks.
  aliases: [tractor-trailer, semi-truck, combination vehicles]
  roles: [truck driver]
  broader: [Commercial driving]
  requires: [Vehicle inspection]
- name: Cargo securement
  description: Loading and tying down freight safely.
  aliases: [load securement, securing loads, securing cargo]
  broader: [Commercial driving]
- name: Towing and recovery
  description: Moving disabled vehicles safely.
  aliases: [tow trucks, vehicle recovery, vehicle towing]
  roles: [tow truck driver]
  broader: [Commercial driving]
- name: Parking operations
  description: Running parking lots and garages.
  aliases: [parking facilities, valet parking, parking management, parking lot operations]
  roles: [parking attendant, parking manager]
- name: Railway signaling
  description: Systems that keep trains safely apart.
  aliases: [railway signalling, train control, CBTC, rail signaling]
  roles: [signal maintainer]
  broader: [Railroad operations]
  requires: [Basic electricity]
- name: Rolling stock maintenance
  description: Inspecting and repairing locomotives and railcars.
  aliases: [rolling stock, railcar repair, locomotive maintenance, train maintenance]
  roles: [rail car repairer]
  broader: [Railroad operations]
  requires: [Basic electricity, Hand and power tools]
- name: Flight planning
  description: Working out routes, fuel and loading for a flight.
  aliases: [flight dispatch, air navigation, aeronautical charts]
  roles: [aircraft dispatcher, flight dispatcher]
  broader: [Aircraft piloting]
  requires: [Aviation weather]
- name: Aviation weather
  description: Reading weather reports and hazards for flying.
  aliases: [aviation meteorology, METAR]
  broader: [Aviation]
- name: Crew resource management
  description: Teamwork and decision making in the cockpit.
  aliases: [aeronautical decision making, aviation human factors]
  broader: [Aviation safety]
- name: Cabin safety and service
  description: Looking after passengers in flight.
  aliases: [in-flight service, cabin safety, inflight service]
  roles: [flight attendant, cabin crew]
  broader: [Aviation]
- name: Aircraft ground handling
  description: Towing, fueling and loading aircraft.
  aliases: [ground handling, ramp operations, aircraft fueling, aircraft marshalling, baggage handling]
  roles: [ramp agent, baggage handler]
  broader: [Airport operations]
- name: Airport planning
  description: Laying out and developing airfields and terminals.
  aliases: [airport master plans, airport design, airport development, airport noise]
  roles: [airport planner, airport engineer]
  broader: [Airport operations]
  requires: [Aviation regulations]
- name: Airline management
  description: Running an airline's routes, fleet and crews.
  aliases: [airline operations, aviation management, airline industry]
  broader: [Aviation]
- name: Airframe repair
  description: Repairing aircraft skins, structures and systems.
  aliases: [aircraft sheet metal, aircraft structural repair, airframe maintenance, composite repair, aircraft sheet metal structures]
  broader: [Aircraft maintenance]
  requires: [Blueprint reading, Hand and power tools]
- name: Avionics maintenance
  description: Testing and repairing aircraft electronics.
  aliases: [avionics repair, avionics installation]
  roles: [avionics technician, avionics specialist]
  broader: [Aircraft maintenance]
  requires: [Basic electricity]
- name: Marine navigation
  description: Fixing a vessel's position and plotting its course.
  aliases: [nautical charts, celestial navigation, coastal navigation, terrestrial navigation]
  roles: [port pilot, ship captain]
  broader: [Seamanship]
- name: Port operations
  description: Berthing ships and moving cargo through harbors.
  aliases: [marine terminals, harbor operations, container terminals, stevedoring, wharves]
  roles: [wharfinger, longshoreman]
  broader: [Maritime operations]
- name: Marine engine maintenance
  description: Running and repairing boat and ship machinery.
  aliases: [marine engines, outboard motors, boat repair, marine diesel, vessel maintenance]
  roles: [marine mechanic, motorboat mechanic]
  broader: [Maritime operations]
  requires: [Hand and power tools]
- name: School bus operation
  description: Driving and supervising pupils on a bus.
  aliases: [pupil transportation, student transportation]
  roles: [school bus driver]
  broader: [Passenger transport]
- name: Delivery driving
  description: Carrying and handing over goods by van.
  aliases: [route delivery, package delivery]
  roles: [delivery driver]
  broader: [Last-mile delivery]
- name: Dump truck operation
  description: Hauling and tipping loose material.
  aliases: [dump trucks]
  broader: [Commercial driving]
- name: Motorcycle repair
  description: Servicing motorcycles and similar machines.
  aliases: [powersports repair]
  roles: [motorcycle mechanic]
  broader: [Small engine repair]
- name: Automotive glass repair
  description: Repairing and replacing vehicle windows.
  aliases: [windshield replacement, auto glass]
  roles: [glass installer]
  broader: [Collision repair]
- name: Exhaust system repair
  description: Replacing a vehicle's pipes, mufflers and converters.
  aliases: [mufflers, catalytic converter replacement]
  broader: [Vehicle maintenance]
- name: Transit operations
  description: Scheduling and running buses and trains.
  aliases: [transit scheduling, bus operations]
  broader: [Passenger transport]
- name: Aircraft weight and balance
  description: Loading an aircraft within its limits.
  aliases: [weight and balance]
  broader: [Flight planning]
- name: Aircraft systems
  description: Hydraulic, fuel, landing gear, pressurization and ice protection systems of aircraft.
  aliases: [airframe systems, aircraft landing gear, aircraft hydraulics, aircraft systems and components]
  broader: [Aviation]
- name: Aircraft electrical systems
  description: Batteries, generators, wiring and lighting of aircraft.
  aliases: [aircraft wiring, aircraft electricity, aviation electricity]
  broader: [Aircraft maintenance]
  requires: [Basic electricity]
- name: Aircraft materials and processes
  description: Hardware, fluid lines, corrosion control and inspection methods for aviation mechanics.
  aliases: [aircraft hardware, aircraft corrosion control, aviation materials and processes]
  broader: [Aircraft maintenance]
- name: Aircraft propellers
  description: Inspecting and servicing fixed-pitch and constant-speed propellers and governors.
  aliases: [propeller systems, propeller maintenance]
  broader: [Aircraft maintenance]
- name: Aircraft turbine engines
  description: Operation, inspection and overhaul of turbojet, turbofan and turboprop engines.
  aliases: [turbine engine theory, turbine engine maintenance, turbine powerplants]
  broader: [Aircraft engine maintenance]
- name: Commercial pilot training
  description: Ground and flight training in the maneuvers and rules for the commercial pilot certificate.
  aliases: [commercial pilot, commercial pilot ground school, commercial flight training]
  broader: [Aviation]
  requires: [Aircraft piloting]
- name: Multi-engine flight
  description: Flying twin-engine airplanes, including engine-out procedures.
  aliases: [multi-engine rating, multiengine rating, multi-engine training]
  broader: [Aviation]
  requires: [Aircraft piloting]
- name: Flight instruction
  description: Teaching others to fly, in preparation for the flight instructor certificate.
  aliases: [flight instructor ground school, flight instructor theory, flight instructor training]
  broader: [Aviation]
  requires: [Commercial pilot training]
- name: Principles of flight
  description: Lift, drag, stability and aircraft performance for pilots.
  aliases: [aerodynamics for pilots, theory of flight, basic aerodynamics]
  broader: [Aviation]
- name: Control tower operations
  description: Clearance delivery, ground control and local control at an airport tower.
  aliases: [air traffic control tower, tower simulation]
  broader: [Air traffic control]
- name: Radar air traffic control
  description: Separating and vectoring aircraft by radar in terminal and en route airspace.
  aliases: [terminal radar operations, en route radar, radar approach control, TRACON]
  broader: [Air traffic control]
- name: Marine cargo operations
  description: Loading, stowing and discharging dry and liquid cargo on ships.
  aliases: [cargo handling and stowage, tanker operations, cargo stowage]
  broader: [Maritime operations]
- name: Maritime safety
  description: Shipboard firefighting, survival craft and emergency duties.
  aliases: [STCW, marine safety, marine firefighting, shipboard safety]
  broader: [Maritime operations]
- name: Navigation rules
  description: Right of way, lights and signals that prevent collisions between vessels.
  aliases: [COLREGS, nautical rules of the road]
  in_context: [Navigation rules]
  broader: [Marine navigation]
- name: Ship stability
  description: Buoyancy, trim and stability calculations for loading a vessel.
  aliases: [vessel stability, stability and trim, ship construction and stability]
  broader: [Maritime operations]
- name: Diesel fuel systems
  description: Injectors, pumps and electronic controls of diesel engines.
  aliases: [diesel fuel injection, diesel engine controls]
  broader: [Diesel technology]
- name: Heavy-duty electrical systems
  description: Batteries, starting, charging and electronic controls of trucks and equipment.
  aliases: [diesel electrical systems, truck electrical systems, heavy equipment electrical]
  broader: [Diesel technology]
- name: Heavy-duty power trains
  description: Clutches, transmissions, axles and final drives of trucks and equipment.
  aliases: [truck drive trains, heavy-duty drivetrains, diesel power trains, heavy-duty transmissions]
  broader: [Diesel technology]
- name: Structural collision repair
  description: Measuring and straightening damaged frames and unibody structures.
  aliases: [frame straightening, unibody repair, structural analysis and damage repair]
  broader: [Collision repair]
- name: Automotive plastics repair
  description: Repairing bumpers and composite panels with adhesives and plastic welding.
  aliases: [bumper repair, plastics and adhesives]
  broader: [Collision repair]
