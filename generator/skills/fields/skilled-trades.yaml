field: Skilled trades
origin: model-written
skills:
- name: Skilled trades
  description: Hands-on crafts that build and maintain things.
  aliases: [building trades, construction trades, building crafts]
- name: Hand and power tools
  description: Using common shop and site tools safely.
  aliases: [hand tools, power tools, pneumatic tools, shop tools]
  broader: [Skilled trades]
- name: Blueprint reading
  description: Understanding construction and shop drawings.
  aliases: [blueprints, print reading, read blueprints, plan reading, reading plans, construction drawings, plans and specifications, shop drawings, construction plans, construction print reading]
  except: [blueprint for, service blueprints, Unreal Blueprints, architecture blueprints, solution blueprints, strategic blueprint, technical blueprint, blueprint, blueprints for]
  broader: [Skilled trades]
- name: Electrical work
  description: Installing and repairing wiring and electrical equipment.
  aliases: [electrical installation, electrical maintenance, electrical repair, electrical construction, electrical trade, electrical technology]
  roles: [electrician, electrical mechanic, wireman, electrical technician, electrical craft helper, electrical helper]
  broader: [Skilled trades]
  requires: [Basic electricity]
- name: Basic electricity
  description: Voltage, current and resistance for practical work.
  aliases: [electrical theory, electrical fundamentals, fundamentals of electricity, principles of electricity, electrical principles, DC electricity, electrical theory for electricians, applied electricity]
  broader: [Electrical work]
  requires: [Arithmetic]
- name: Electrical wiring
  description: Running and connecting conductors in buildings.
  aliases: [wiring methods, branch circuits, wire pulling]
  in_context: [wiring]
  roles: [electrician, wiring technician]
  broader: [Electrical work]
  requires: [Basic electricity]
- name: Conduit installation
  description: Bending and fitting the pipes that protect wiring.
  aliases: [conduit bending, raceways, electrical conduit]
  in_context: [conduit]
  broader: [Electrical work]
  requires: [Hand and power tools]
- name: National Electrical Code
  description: The US rules for safe electrical installation.
  kind: tool
  aliases: [NEC, electrical codes, NFPA 70]
  roles: [electrical inspector]
  broader: [Electrical work]
  requires: [Basic electricity]
- name: Wiring diagrams
  description: Reading drawings of electrical connections.
  aliases: [electrical drawings, electrical diagrams, electrical blueprints, electrical prints]
  broader: [Electrical work]
  requires: [Basic electricity]
- name: Electrical troubleshooting
  description: Finding faults in circuits and equipment with meters.
  aliases: [troubleshoot electrical, troubleshooting electrical, electrical testing, electrical test equipment, electrical faults]
  roles: [electrical tester]
  broader: [Electrical work]
  requires: [Basic electricity, Wiring diagrams]
- name: Industrial motor controls
  description: Wiring the starters and relays that run motors.
  aliases: [motor starters, motor control centers, contactors, relay logic, industrial electricity, electric motor controls, motors and controls, electrical motor control]
  roles: [industrial electrician]
  broader: [Electrical work]
  requires: [Basic electricity, Wiring diagrams]
- name: Lighting installation
  description: Fitting and maintaining indoor and street lighting.
  aliases: [lighting fixtures, light fixtures, lighting controls, lighting systems]
  broader: [Electrical work]
  requires: [Electrical wiring]
- name: Alarm and low-voltage systems
  description: Installing fire alarm, security and signal wiring.
  aliases: [low-voltage systems, low-voltage wiring, alarm systems]
  roles: [alarm technician, low voltage technician]
  broader: [Electrical work]
  requires: [Basic electricity]
- name: Traffic signal maintenance
  description: Installing and repairing traffic lights and controllers.
  aliases: [traffic signal systems, traffic signal equipment, traffic signal installation]
  roles: [signal systems electrician]
  broader: [Electrical work]
  requires: [Electrical wiring]
- name: Solar installation
  description: Mounting and wiring photovoltaic systems.
  aliases: [solar panel installation, PV installation, photovoltaic installation]
  roles: [solar installer, photovoltaic installer]
  broader: [Electrical work]
  requires: [Electrical wiring]
- name: Power line work
  description: Building and repairing overhead and underground lines.
  aliases: [overhead lines, overhead distribution, line construction, utility poles, overhead and underground lines, overhead and underground electric, lineworker training, power line construction]
  in_context: [power lines]
  roles: [lineman, lineworker, electric distribution mechanic, line mechanic, power-line installer]
  broader: [Electrical work]
  requires: [Basic electricity, Electrical safety]
- name: Cable splicing
  description: Joining and terminating power cables.
  aliases: [cable termination, high-voltage cables, underground cables, splicing cables]
  roles: [cable splicer]
  broader: [Power line work]
  requires: [Basic electricity]
- name: Standby power maintenance
  description: Servicing backup generators, batteries and transfer switches.
  aliases: [emergency generators, backup generators, generator maintenance, transfer switches, uninterruptible power supplies, diesel generators, gensets]
  roles: [generator technician]
  broader: [Electrical work]
  requires: [Basic electricity]
- name: Plumbing
  description: Installing and repairing water, drain and gas piping.
  aliases: [plumbing systems, plumbing repair]
  except: [data plumbing]
  roles: [plumber]
  broader: [Skilled trades]
  requires: [Hand and power tools]
- name: Plumbing codes
  description: The rules for safe plumbing installation.
  aliases: [Uniform Plumbing Code, International Plumbing Code]
  roles: [plumbing inspector]
  broader: [Plumbing]
  requires: [Plumbing]
- name: Pipefitting
  description: Laying out and joining pressure piping.
  aliases: [pipe fitting, pipe installation, pipe threading, pipe fabrication, tube bending]
  roles: [pipefitter, steamfitter]
  broader: [Plumbing]
  requires: [Blueprint reading, Technical mathematics]
- name: Backflow prevention
  description: Keeping contaminated water out of drinking supplies.
  aliases: [backflow, cross-connection control]
  broader: [Plumbing]
  requires: [Plumbing]
- name: Fire sprinkler systems
  description: Installing and testing fire suppression piping.
  aliases: [fire sprinklers, fire suppression systems, fire protection systems, standpipes, fire pumps]
  roles: [sprinkler fitter]
  broader: [Plumbing]
  requires: [Pipefitting]
- name: HVAC
  description: Installing and servicing heating, ventilation and air conditioning.
  aliases: ['heating, ventilation and air conditioning', 'heating, ventilating and air conditioning', HVAC/R, HVACR, heating and cooling, heating and ventilating]
  roles: [HVAC technician, air conditioning mechanic, HVAC installer]
  broader: [Skilled trades]
  requires: [Basic electricity]
- name: Refrigeration
  description: Servicing systems that move heat with refrigerants.
  aliases: [refrigeration cycle, basic refrigeration, refrigeration systems]
  roles: [refrigeration technician, refrigeration mechanic]
  broader: [HVAC]
  requires: [Basic electricity]
- name: Air conditioning
  description: Installing and repairing cooling equipment.
  aliases: [air conditioners, air handlers, air handling units, rooftop units]
  broader: [HVAC]
  requires: [Refrigeration]
- name: Heating systems
  description: Installing and repairing furnaces and heat pumps.
  aliases: [heating equipment]
  broader: [HVAC]
  requires: [Basic electricity]
- name: Air distribution
  description: Sizing, installing and balancing ducts.
  aliases: [ductwork, duct design, ventilation systems, duct systems]
  broader: [HVAC]
  requires: [Technical mathematics]
- name: Building automation
  description: Controls that run a building's heating, cooling and lighting.
  aliases: [building management systems, HVAC controls, direct digital controls, BACnet, building controls]
  in_context: [BMS]
  broader: [HVAC]
  requires: [HVAC]
- name: Boiler operation
  description: Running and maintaining steam and hot water boilers.
  aliases: [steam systems, steam plant, stationary engineering]
  in_context: [boilers]
  roles: [boiler operator, stationary engineer, building operating engineer, boilermaker]
  broader: [Utility operations]
- name: Welding
  description: Joining metals by melting them together.
  aliases: [welds, weldments, welding processes]
  roles: [welder]
  broader: [Skilled trades]
- name: Shielded metal arc welding
  description: Arc welding with flux-coated stick electrodes.
  aliases: [SMAW, stick welding, arc welding]
  broader: [Welding]
  requires: [Shop safety]
- name: Gas metal arc welding
  description: Arc welding with a continuously fed wire.
  aliases: [GMAW, MIG welding]
  in_context: [MIG]
  broader: [Welding]
  requires: [Shop safety]
- name: Gas tungsten arc welding
  description: Precise arc welding with a tungsten electrode.
  aliases: [GTAW, TIG welding, TIG, orbital welding]
  broader: [Welding]
  requires: [Shop safety]
- name: Thermal cutting
  description: Cutting metal with a flame or plasma arc.
  aliases: [plasma cutting, torch cutting, flame cutting, plasma arc cutting]
  broader: [Welding]
  requires: [Shop safety]
- name: Brazing
  description: Joining metals with a melted filler alloy.
  aliases: [silver soldering, torch brazing]
  broader: [Welding]
  requires: [Shop safety]
- name: Pipe welding
  description: Welding pipe joints in all positions.
  aliases: [pipeline welding]
  broader: [Welding]
  requires: [Shielded metal arc welding]
- name: Weld inspection
  description: Checking welds against codes and drawings.
  aliases: [welding inspection, weld testing, welding codes]
  roles: [welding inspector]
  broader: [Welding]
  requires: [Welding]
- name: Metal fabrication
  description: Cutting, forming and assembling metal parts.
  aliases: [metalworking, steel fabrication, metal work]
  roles: [fabricator, blacksmith]
  broader: [Skilled trades]
  requires: [Blueprint reading]
- name: Sheet metal work
  description: Laying out and forming thin metal.
  aliases: [sheet metal fabrication]
  in_context: [sheet metal]
  roles: [sheet metal worker]
  broader: [Metal fabrication]
  requires: [Blueprint reading]
- name: Ironwork
  description: Erecting structural and reinforcing steel.
  aliases: [steel erection, ironworking]
  roles: [ironworker, structural steel worker, steel worker]
  broader: [Metal fabrication]
  requires: [Blueprint reading, Rigging]
- name: Machining
  description: Cutting metal to precise shapes with machine tools.
  aliases: [machine shop, machine tools, precision machining, manual machining, machine tool technology, machine shop practice, machine technology]
  roles: [machinist]
  broader: [Skilled trades]
  requires: [Blueprint reading, Technical mathematics]
- name: Lathe operation
  description: Shaping rotating workpieces with cutting tools.
  aliases: [lathes, CNC turning, turning centers]
  broader: [Machining]
  requires: [Precision measuring tools]
- name: Milling
  description: Shaping parts with rotating cutters.
  aliases: [milling machines, CNC milling, CNC mills, machining centers, vertical mill]
  in_context: [Milling]
  broader: [Machining]
  requires: [Precision measuring tools]
- name: Precision grinding
  description: Finishing parts to close tolerances with abrasives.
  aliases: [surface grinding, cylindrical grinding, grinding machines]
  broader: [Machining]
  requires: [Precision measuring tools]
- name: CNC machining
  description: Setting up and running computer-controlled machine tools.
  aliases: [CNC, computer numerical control, CNC machines, CNC operation]
  roles: [CNC machinist, CNC operator]
  broader: [Machining]
  requires: [Machining]
- name: CNC programming
  description: Writing the toolpaths that drive machine tools.
  aliases: [G-code, toolpaths, NC programming]
  roles: [CNC programmer]
  broader: [Machining]
  requires: [CNC machining]
- name: Tool and die making
  description: Building dies, molds and cutting tools.
  aliases: [tool and die, mold making, die making, tool and die work]
  roles: [toolmaker, tool and die maker]
  broader: [Machining]
  requires: [Machining]
- name: Precision measuring tools
  description: Measuring parts with calipers, micrometers and gauges.
  aliases: [calipers, dial indicators, precision measuring instruments, height gauges, measuring instruments, shop measurement]
  in_context: [micrometers]
  broader: [Machining]
  requires: [Technical mathematics]
- name: Carpentry
  description: Building and repairing structures of wood.
  aliases: [rough carpentry, carpentry work]
  roles: [carpenter]
  broader: [Skilled trades]
  requires: [Hand and power tools, Technical mathematics]
- name: Building framing
  description: Erecting the floors, walls and roofs of buildings.
  aliases: [wood framing, wall framing, metal stud framing, floor framing, floor and wall framing, residential framing]
  in_context: [framing]
  roles: [framer]
  broader: [Carpentry]
  requires: [Blueprint reading, Hand and power tools]
- name: Finish carpentry
  description: Fitting doors, trim and stairs.
  aliases: [trim carpentry, millwork, interior trim]
  broader: [Carpentry]
  requires: [Carpentry]
- name: Woodworking
  description: Making cabinets and furniture from wood.
  aliases: [furniture making]
  in_context: [joinery]
  roles: [cabinetmaker, cabinet maker, woodworker]
  broader: [Carpentry]
  requires: [Hand and power tools]
- name: Building construction
  description: The materials and methods used to put up buildings.
  aliases: [construction methods, residential construction, commercial construction, construction techniques, construction technology, construction practices]
  roles: [construction worker, construction laborer, general contractor]
  broader: [Skilled trades]
- name: Building codes
  description: The legal standards that buildings must meet.
  aliases: [International Building Code, building regulations, construction codes, building permits]
  roles: [building inspector, plans examiner]
  broader: [Building construction]
  requires: [Blueprint reading]
- name: Building inspection
  description: Checking construction against codes and approved plans.
  roles: [building inspector, construction inspector, housing inspector]
  broader: [Building construction]
  requires: [Building codes]
- name: Concrete work
  description: Forming, placing and finishing concrete.
  aliases: [concrete placement, pouring concrete]
  roles: [cement finisher, concrete finisher, cement mason]
  broader: [Building construction]
- name: Masonry
  description: Building with brick, block and stone.
  aliases: [bricklaying, stonework, brickwork]
  roles: [bricklayer, stonemason, brickmason, blockmason]
  broader: [Building construction]
- name: Roofing
  description: Installing and repairing weatherproof roofs.
  aliases: [roof repair, roofing systems, roof installation]
  roles: [roofer]
  broader: [Building construction]
  requires: [Fall protection]
- name: Drywall and plastering
  description: Hanging and finishing interior wall surfaces.
  aliases: [drywall, sheetrock]
  roles: [plasterer, drywall installer]
  broader: [Building construction]
- name: Painting and coating
  description: Preparing surfaces and applying protective finishes.
  aliases: [house painting, commercial painting, varnishes]
  in_context: [painting, paint application]
  roles: [painter]
  broader: [Building construction]
- name: Flooring and tile
  description: Laying tile, carpet and other floor coverings.
  aliases: [floor coverings, flooring installation, carpet installation]
  in_context: [flooring]
  roles: [tile setter, carpet layer, flooring installer, carpet installer, floor layer]
  broader: [Building construction]
- name: Glazing
  description: Cutting and installing glass in buildings.
  aliases: [glass installation, curtain wall]
  in_context: [Glazing]
  roles: [glazier]
  broader: [Building construction]
- name: Weatherization
  description: Insulating and sealing buildings to save energy.
  aliases: [insulation installation, air sealing, blower door]
  roles: [insulation installer]
  broader: [Building construction]
- name: Scaffolding and aerial lifts
  description: Setting up and using platforms for work at height.
  aliases: [aerial lifts, scissor lifts, boom lifts, scaffold erection, bucket trucks]
  roles: [scaffolder]
  broader: [Building construction]
  requires: [Fall protection]
- name: Heavy equipment operation
  description: Running excavators, loaders and other earthmoving machines.
  aliases: [backhoes, excavators, bulldozers, skid steer, front-end loaders, operate heavy equipment, operating heavy equipment]
  roles: [heavy equipment operator, power shovel operator, backhoe operator, excavator operator]
  broader: [Skilled trades]
- name: Excavation and trenching
  description: Digging and shoring ground safely.
  aliases: [trenching, earthmoving]
  in_context: [excavation, shoring]
  broader: [Heavy equipment operation]
- name: Street maintenance
  description: Paving and repairing roads and sidewalks.
  aliases: [road maintenance, pavement repair, street repair, highway maintenance]
  in_context: [paving]
  roles: [street services worker, highway maintenance worker, street services supervisor, street services superintendent]
  broader: [Skilled trades]
- name: Rigging
  description: Securing and moving heavy loads with slings and hoists.
  aliases: [rigging and hoisting, hoisting, rigging equipment, wire rope]
  in_context: [Rigging]
  roles: [rigger]
  broader: [Skilled trades]
- name: Crane operation
  description: Lifting and placing loads with cranes.
  aliases: [overhead cranes, mobile cranes, tower cranes, gantry cranes]
  in_context: [cranes]
  roles: [crane operator]
  broader: [Heavy equipment operation]
  requires: [Rigging]
- name: Industrial maintenance
  description: Keeping plant machinery in working order.
  aliases: [equipment maintenance, mechanical maintenance, machine maintenance, equipment repair, plant maintenance, machinery repair, mechanical repair, machine repair, corrective maintenance]
  roles: [maintenance technician, maintenance mechanic, millwright, industrial mechanic, mechanical repairer, mechanical helper, maintenance supervisor, maintenance manager, maintenance superintendent, mechanical technician, machine technician, machinery mechanic, maintenance specialist]
  broader: [Skilled trades]
  requires: [Hand and power tools]
- name: Preventive maintenance
  description: Servicing equipment on schedule before it fails.
  aliases: [preventative maintenance, planned maintenance, scheduled maintenance, routine maintenance, maintenance schedules, preventive and corrective maintenance]
  broader: [Industrial maintenance]
- name: Mechanical troubleshooting
  description: Finding the cause of machine faults.
  aliases: [equipment troubleshooting, troubleshoot equipment, troubleshoot mechanical, troubleshooting mechanical, machine troubleshooting]
  broader: [Industrial maintenance]
  requires: [Hand and power tools]
- name: Mechanical drives
  description: Installing and aligning belts, bearings and gearboxes.
  aliases: [belt drives, bearing replacement, mechanical drive systems]
  broader: [Industrial maintenance]
  requires: [Precision measuring tools]
- name: Pump and valve maintenance
  description: Repairing pumps, valves and compressors.
  aliases: [pump repair, pump maintenance, valve repair, pumps and valves, mechanical seals, valve maintenance]
  roles: [wastewater treatment mechanic, pump mechanic, waterworks mechanic]
  broader: [Industrial maintenance]
  requires: [Hand and power tools]
- name: Elevator maintenance
  description: Installing and repairing elevators and escalators.
  aliases: [elevator repair, escalators, elevator installation]
  in_context: [elevators]
  roles: [elevator mechanic]
  broader: [Industrial maintenance]
  requires: [Industrial motor controls]
- name: Building maintenance
  description: Keeping buildings and their systems in repair.
  aliases: [facilities maintenance, building repair, property maintenance, maintenance of buildings]
  roles: [handyman, building repairer, facilities technician, maintenance worker, maintenance laborer, building engineer, facilities engineer]
  broader: [Skilled trades]
  requires: [Hand and power tools]
- name: Custodial work
  description: Cleaning and sanitizing buildings.
  aliases: [janitorial, custodial services, window cleaning, cleaning methods]
  roles: [custodian, janitor, window cleaner, custodian supervisor, cleaner]
  broader: [Building maintenance]
- name: Locksmithing
  description: Installing and repairing locks and door hardware.
  aliases: [door hardware, rekeying, master key systems]
  roles: [locksmith]
  broader: [Building maintenance]
- name: Appliance repair
  description: Diagnosing and fixing household machines.
  aliases: [appliance service, appliance installation]
  roles: [appliance technician, appliance repairer]
  broader: [Skilled trades]
  requires: [Basic electricity]
- name: Upholstery
  description: Padding and covering seats and furniture.
  aliases: [reupholstery, upholstering]
  roles: [upholsterer]
  broader: [Skilled trades]
- name: Utility operations
  description: Running water, sewer and power services.
  aliases: [public utilities, electric utility, water utility, utility systems]
  broader: [Skilled trades]
- name: Water treatment operations
  description: Running plants that make water safe to drink.
  aliases: [water treatment plant, drinking water treatment, water treatment facilities, filtration plant]
  roles: [water treatment operator, water treatment supervisor]
  broader: [Utility operations]
  requires: [Technical mathematics]
- name: Water distribution
  description: Operating the mains and pumps that deliver water.
  aliases: [water mains, waterworks, water works]
  in_context: [water services]
  roles: [water utility worker, water utility operator, waterworks mechanic]
  broader: [Utility operations]
- name: Wastewater plant operations
  description: Running plants that clean sewage.
  aliases: [wastewater treatment plant, sewage treatment plant, water reclamation, wastewater treatment operations, wastewater operations]
  roles: [wastewater treatment operator, wastewater operator]
  broader: [Utility operations]
  requires: [Technical mathematics]
- name: Sewer maintenance
  description: Cleaning and repairing sewers and storm drains.
  aliases: [wastewater collection, sewer systems, catch basins]
  in_context: [sewers, storm drains]
  roles: [wastewater collection worker]
  broader: [Utility operations]
- name: Utility metering
  description: Installing, reading and testing utility meters.
  aliases: [meter reading, smart meters, meter testing, advanced metering infrastructure, meter installation]
  roles: [meter reader, meter technician, electric meter setter]
  broader: [Utility operations]
- name: Power plant operation
  description: Running the equipment that generates electricity.
  aliases: [generating stations, steam generating, generating plant, power plant maintenance, hydroelectric plant]
  roles: [power plant operator, steam plant operator]
  broader: [Utility operations]
  requires: [Basic electricity]
- name: Electric system operation
  description: Switching and dispatching power across the grid.
  aliases: [load dispatching, switching orders, high-voltage switching, substation operation, outage restoration, distributing stations, receiving stations]
  roles: [load dispatcher, electric station operator, electric trouble dispatcher]
  broader: [Utility operations]
  requires: [Basic electricity, Electrical safety]
- name: Refuse collection
  description: Collecting and disposing of trash and recyclables.
  aliases: [waste collection, refuse disposal, trash collection, solid waste collection]
  roles: [sanitation worker, refuse collector, refuse collection supervisor, solid waste disposal superintendent]
  broader: [Utility operations]
- name: Three-phase systems
  description: Connecting and testing commercial and industrial power.
  aliases: [three-phase wiring, three-phase motors, 3-phase, 480V]
  broader: [Electrical work]
  requires: [Basic electricity]
- name: Electrical service installation
  description: Fitting panels, feeders and breakers.
  aliases: [service entrance, panelboards, electrical panels, distribution panels, breaker panels, overcurrent devices]
  broader: [Electrical work]
  requires: [Electrical wiring, National Electrical Code]
- name: Electric motor repair
  description: Testing, rewinding and rebuilding motors.
  aliases: [motor repair, motor rewinding, motor maintenance, armature winding]
  roles: [electrical repairer]
  broader: [Electrical work]
  requires: [Basic electricity]
- name: Transformer and switchgear maintenance
  description: Testing and servicing high-voltage apparatus.
  aliases: [transformer maintenance, transformer testing, switchgear maintenance, substation maintenance, circuit breaker maintenance, high-voltage equipment, relay testing]
  roles: [substation technician, electrical mechanic]
  broader: [Electrical work]
  requires: [Three-phase systems, Electrical safety]
- name: Electrical inspection
  description: Checking installations against electrical codes.
  aliases: [inspect electrical, inspecting electrical, inspection of electrical]
  roles: [electrical inspector]
  broader: [Electrical work]
  requires: [National Electrical Code, Electrical wiring]
- name: Electrical estimating
  description: Pricing the labor and materials for wiring jobs.
  aliases: [electrical takeoffs, electrical estimates]
  roles: [electrical estimator]
  broader: [Electrical work]
  requires: [Electrical wiring, Blueprint reading]
- name: Fire alarm systems
  description: Installing and testing fire detection equipment.
  aliases: [fire alarms, FDAS, fire detection, NFPA 72, smoke detectors]
  roles: [fire alarm technician]
  broader: [Alarm and low-voltage systems]
  requires: [Basic electricity]
- name: Electric vehicle charger installation
  description: Wiring and servicing charging stations.
  aliases: [EVSE, EV chargers, EV charging stations]
  broader: [Electrical work]
  requires: [Electrical wiring]
- name: Underground electrical construction
  description: Building ducts, vaults and buried power lines.
  aliases: [underground distribution, duct banks, underground conduit, underground vaults, underground electrical]
  broader: [Power line work]
  requires: [Excavation and trenching, Electrical safety]
- name: Live-line work
  description: Working on energized power lines with insulated tools.
  aliases: [hot stick, rubber gloving, energized lines, live line maintenance]
  broader: [Power line work]
  requires: [Power line work]
- name: Wind turbine maintenance
  description: Inspecting and repairing wind generators.
  aliases: [wind turbine repair, wind turbine service]
  roles: [wind turbine technician]
  broader: [Industrial maintenance]
  requires: [Basic electricity, Fall protection]
- name: Instrument repair
  description: Servicing gauges, meters and transmitters.
  aliases: [instrumentation maintenance, gauge repair]
  roles: [instrument mechanic]
  broader: [Industrial maintenance]
  requires: [Basic electricity]
- name: Drain, waste and vent systems
  description: Piping that carries wastewater out of buildings.
  aliases: [DWV, sanitary drainage, drain lines, sewer lines]
  broader: [Plumbing]
  requires: [Hand and power tools]
- name: Plumbing fixtures
  description: Setting and repairing sinks, toilets and faucets.
  aliases: [fixture installation, flush valves]
  in_context: [faucets]
  broader: [Plumbing]
  requires: [Hand and power tools]
- name: Water heater service
  description: Installing and repairing water heaters.
  aliases: [water heaters, tankless, domestic hot water]
  broader: [Plumbing]
  requires: [Plumbing]
- name: Gas piping
  description: Sizing, installing and testing fuel gas lines.
  aliases: [gas lines, gas fitting, fuel gas code, natural gas piping]
  roles: [gas fitter]
  broader: [Plumbing]
  requires: [Pipefitting]
- name: Pipe laying
  description: Placing and joining buried water and sewer pipe.
  aliases: [pipelaying, pipeline construction, water main installation, pipeline installation, ductile iron pipe]
  roles: [pipelayer]
  broader: [Utility operations]
  requires: [Excavation and trenching]
- name: Leak detection
  description: Finding leaks in pipes and pressurized systems.
  aliases: [leak repair, locating leaks, repair leaks]
  broader: [Plumbing]
- name: Mechanical insulation
  description: Insulating pipes, ducts and equipment.
  aliases: [pipe insulation, duct insulation, insulating materials for piping]
  roles: [insulation worker, asbestos worker]
  broader: [HVAC]
- name: Refrigerant handling
  description: Recovering and charging refrigerants legally.
  aliases: [refrigerant recovery, EPA 608, refrigerant charging, refrigerants]
  broader: [Refrigeration]
  requires: [Refrigeration]
- name: Heat pump service
  description: Installing and repairing reversible heating and cooling.
  aliases: [heat pumps, mini-splits, variable refrigerant flow]
  broader: [HVAC]
  requires: [Refrigeration]
- name: Chiller plant operation
  description: Running large chilled-water cooling systems.
  aliases: [cooling towers, chilled water, central plant]
  in_context: [chillers]
  broader: [HVAC]
  requires: [Refrigeration]
- name: Hydronic heating
  description: Heating buildings with circulating hot water.
  aliases: [hydronic, hydronics, radiant heating, hot water heating]
  broader: [Heating systems]
  requires: [Heating systems]
- name: HVAC load calculation
  description: Sizing equipment to a building's heat gain and loss.
  aliases: [Manual J, heat load calculations, cooling load, heating and cooling loads]
  broader: [HVAC]
  requires: [Technical mathematics]
- name: HVAC testing and balancing
  description: Adjusting air and water flows to design values.
  aliases: [air balancing, test and balance, 'testing, adjusting and balancing']
  broader: [HVAC]
  requires: [Air distribution]
- name: Mechanical code inspection
  description: Checking heating, cooling and pressure equipment against codes.
  aliases: [mechanical codes, Uniform Mechanical Code, boiler inspection, pressure vessel inspection, mechanical inspection of buildings]
  roles: [mechanical inspector, refrigeration inspector]
  broader: [Building inspection]
  requires: [HVAC, Building codes]
- name: Flux-cored arc welding
  description: Arc welding with a flux-filled wire.
  aliases: [FCAW, flux core]
  broader: [Welding]
  requires: [Shop safety]
- name: Oxyacetylene welding
  description: Welding and cutting with a gas flame.
  aliases: [oxyacetylene, oxy-acetylene, gas welding, oxy-fuel, acetylene welding]
  broader: [Welding]
  requires: [Shop safety]
- name: Resistance and laser welding
  description: Automated joining with current or focused light.
  aliases: [spot welding, resistance welding, laser welding, robotic welding, ultrasonic welding]
  broader: [Welding]
  requires: [Welding]
- name: Welding blueprint reading
  description: Interpreting weld symbols and joint drawings.
  aliases: [welding symbols, weld symbols, welding blueprints]
  broader: [Welding]
  requires: [Blueprint reading]
- name: Welding metallurgy
  description: How heat changes metals in and near a weld.
  aliases: [weldability, heat-affected zone]
  broader: [Welding]
  requires: [Welding]
- name: Layout and fit-up
  description: Marking out and aligning metal parts for joining.
  aliases: [fit-up, sheet metal layout, pattern development, metal layout]
  broader: [Metal fabrication]
  requires: [Blueprint reading, Technical mathematics]
- name: Blacksmithing
  description: Shaping hot metal with hammer and anvil.
  aliases: [hand forging, ornamental iron]
  roles: [blacksmith]
  broader: [Metal fabrication]
  requires: [Shop safety]
- name: Machine tool setup
  description: Mounting work and tools and setting offsets.
  aliases: [workholding, tool offsets, CNC setup, work offsets]
  broader: [Machining]
  requires: [Precision measuring tools]
- name: Cutting tool selection
  description: Choosing cutters, speeds and feeds.
  aliases: [speeds and feeds, feeds and speeds, cutting tools, carbide inserts]
  broader: [Machining]
  requires: [Technical mathematics]
- name: Multi-axis machining
  description: Cutting complex parts on four- and five-axis machines.
  aliases: [5-axis, five-axis, Swiss machining, Swiss lathe, mill-turn]
  broader: [CNC machining]
  requires: [CNC programming]
- name: Electrical discharge machining
  description: Cutting metal with controlled sparks.
  aliases: [wire EDM, sinker EDM]
  broader: [Machining]
  requires: [Machining]
- name: Benchwork
  description: Drilling, filing, tapping and deburring by hand.
  aliases: [drill press, drilling and tapping, band saws]
  broader: [Machining]
  requires: [Shop safety]
- name: Mastercam
  description: Software that generates toolpaths for machine tools.
  kind: tool
  broader: [CNC programming]
  requires: [CNC machining]
- name: Construction site layout
  description: Setting lines and grades for building work.
  aliases: [building layout, grade checking, laser levels, line and grade, grade stakes]
  broader: [Building construction]
  requires: [Blueprint reading, Technical mathematics]
- name: Concrete formwork
  description: Building the molds that shape concrete.
  aliases: [formwork, concrete forms, form setting]
  broader: [Concrete work]
  requires: [Carpentry]
- name: Cabinetmaking
  description: Building and fitting cabinets and counters.
  aliases: [cabinet making, cabinetry, cabinet installation, casework fabrication]
  roles: [cabinetmaker]
  broader: [Woodworking]
  requires: [Woodworking]
- name: Wood finishing
  description: Sanding, staining and sealing wood.
  aliases: [furniture refinishing, varnishing, wood staining]
  broader: [Woodworking]
- name: Exterior finishing
  description: Installing siding, windows and gutters.
  aliases: [siding installation, vinyl siding, exterior trim]
  in_context: [gutters]
  roles: [siding installer]
  broader: [Carpentry]
  requires: [Carpentry]
- name: Plastering
  description: Applying plaster and stucco to walls.
  aliases: [stucco, lath and plaster, lathing]
  roles: [plasterer]
  broader: [Building construction]
- name: Waterproofing
  description: Sealing buildings against water.
  aliases: [caulking, dampproofing, waterproof membranes]
  broader: [Building construction]
- name: Tile setting
  description: Laying and grouting ceramic and stone tile.
  aliases: [ceramic tile, tile installation, tilework]
  roles: [tile setter]
  broader: [Flooring and tile]
- name: Protective coatings
  description: Blasting and coating steel and concrete against corrosion.
  aliases: [industrial painting, industrial coatings, powder coating]
  roles: [protective coating worker, industrial painter]
  broader: [Painting and coating]
- name: Sign making
  description: Lettering, fabricating and installing signs.
  aliases: [sign painting, sign fabrication, sign installation, vinyl graphics]
  roles: [sign painter, sign maker]
  broader: [Skilled trades]
- name: Fence installation
  description: Building and repairing fences and gates.
  aliases: [fence repair, fence construction]
  in_context: [chain link]
  roles: [fence installer, fence erector]
  broader: [Building construction]
- name: Demolition
  description: Taking down structures safely.
  aliases: [building demolition, jackhammers]
  in_context: [Demolition]
  broader: [Building construction]
  requires: [Construction safety]
- name: Remodeling
  description: Repairing and updating existing buildings.
  aliases: [home renovation, building renovation, housing rehabilitation, tenant improvements]
  in_context: [Remodeling]
  roles: [remodeler]
  broader: [Building construction]
  requires: [Carpentry]
- name: Plan checking
  description: Reviewing building plans for code compliance.
  aliases: [plan check, building plan review, plans examination]
  roles: [plans examiner, plan checker]
  broader: [Building codes]
  requires: [Building codes, Blueprint reading]
- name: Asphalt paving
  description: Mixing, laying and compacting asphalt.
  aliases: [street resurfacing, hot mix asphalt, slurry seal, asphalt plant, pothole repair, asphalt repair]
  in_context: [paving, asphalt]
  roles: [asphalt plant operator, paver operator]
  broader: [Street maintenance]
- name: Pavement marking and signs
  description: Striping roads and installing traffic signs.
  aliases: [pavement markings, traffic signs, traffic marking, road striping, street signs]
  roles: [traffic painter]
  broader: [Street maintenance]
- name: Work zone traffic control
  description: Guiding traffic safely around road work.
  aliases: [temporary traffic control, work area traffic control, work zone safety, traffic flagging, lane closures]
  roles: [flagger]
  broader: [Street maintenance]
- name: Street sweeping and snow removal
  description: Keeping roads clear with sweepers and plows.
  aliases: [street sweeping, street cleaning, snow removal, snow plowing, motor sweepers]
  roles: [motor sweeper operator]
  broader: [Street maintenance]
- name: Drilling and pile driving
  description: Boring wells and driving foundation piles.
  aliases: [pile driving, drill rigs, drilling rigs, directional boring]
  roles: [drill rig operator, pile driver, well driller]
  broader: [Heavy equipment operation]
- name: Utility locating
  description: Finding and marking buried pipes and cables.
  aliases: [underground utilities, underground service alert]
  in_context: [substructures]
  roles: [utility locator]
  broader: [Excavation and trenching]
- name: Machinery installation
  description: Setting, leveling and aligning industrial machines.
  aliases: [machine installation, millwrighting]
  in_context: [equipment installation]
  roles: [millwright]
  broader: [Industrial maintenance]
  requires: [Rigging, Precision measuring tools]
- name: Machine lubrication
  description: Choosing and applying oils and greases.
  aliases: [lubricating equipment, lubrication systems, greasing]
  broader: [Preventive maintenance]
- name: Conveyor maintenance
  description: Servicing belts and sorting machinery.
  aliases: [conveyors, conveyor systems, conveyor belts]
  broader: [Industrial maintenance]
  requires: [Mechanical drives]
- name: Compressed air systems
  description: Running and servicing air compressors and lines.
  aliases: [air compressors, compressed air, compressor maintenance]
  broader: [Industrial maintenance]
  requires: [Hand and power tools]
- name: Maintenance work orders
  description: Logging, assigning and closing repair jobs.
  aliases: [maintenance records, maintenance logs, maintenance requests, repair records]
  in_context: [work orders]
  broader: [Industrial maintenance]
- name: Pool maintenance
  description: Keeping swimming pools clean and chemically balanced.
  aliases: [pool chemistry, pool cleaning, swimming pool maintenance]
  roles: [pool technician]
  broader: [Building maintenance]
- name: Floor care
  description: Stripping, waxing and cleaning floors and carpets.
  aliases: [carpet cleaning, floor buffing, stripping and waxing]
  broader: [Custodial work]
- name: Water disinfection
  description: Dosing chlorine and other treatment chemicals.
  aliases: [chlorination, chemical feed, chlorine residual, chloramination, chemical dosing]
  broader: [Water treatment operations]
  requires: [Technical mathematics]
- name: Drinking water regulations
  description: The legal standards for public water supplies.
  aliases: [Safe Drinking Water Act, drinking water standards, water quality regulations]
  broader: [Water treatment operations]
- name: Pump station operation
  description: Running the pumps that move water and sewage.
  aliases: [pumping stations, pumping plants, lift stations, pump stations, booster pumps]
  broader: [Utility operations]
- name: Reservoir and aqueduct operation
  description: Controlling and measuring stored and conveyed water.
  aliases: [aqueducts, reservoir operations, stream gauging, hydrography]
  roles: [hydrographer, reservoir keeper]
  broader: [Water distribution]
- name: Biosolids handling
  description: Thickening, digesting and drying sewage sludge.
  aliases: [biosolids, sludge handling, sludge dewatering, sludge digestion, digesters]
  broader: [Wastewater plant operations]
  requires: [Wastewater plant operations]
- name: Industrial waste inspection
  description: Checking what businesses discharge to sewers.
  aliases: [industrial waste, industrial pretreatment, pretreatment program]
  roles: [industrial waste inspector]
  broader: [Utility operations]
  requires: [Environmental compliance]
- name: Turbine maintenance
  description: Overhauling steam, gas and water turbines.
  aliases: [turbine overhaul, turbine generators, turbine repair]
  roles: [steam plant maintenance mechanic]
  broader: [Power plant operation]
  requires: [Industrial maintenance]
- name: Utility customer accounts
  description: Starting, billing and investigating water and power service.
  aliases: [utility billing, electric rates, water rates, utility rates, energy theft]
  roles: [commercial field representative, electric service representative, water service representative]
  broader: [Utility operations]
- name: Landfill operations
  description: Placing, covering and monitoring buried waste.
  aliases: [landfills, landfill gas]
  in_context: [transfer stations]
  broader: [Refuse collection]
- name: Residential wiring
  description: Wiring houses and apartments to code.
  aliases: [house wiring, residential electrical]
  broader: [Electrical wiring]
  requires: [Basic electricity]
- name: Commercial wiring
  description: Wiring shops, offices and plants to code.
  aliases: [industrial wiring, commercial electrical, industrial electrical]
  broader: [Electrical wiring]
  requires: [Basic electricity, National Electrical Code]
- name: Street lighting
  description: Installing and maintaining roadway lights.
  aliases: [street lights, streetlights, roadway lighting, electroliers]
  roles: [street lighting electrician]
  broader: [Lighting installation]
  requires: [Basic electricity]
- name: Security system installation
  description: Fitting alarms, cameras and door controls.
  aliases: [burglar alarms, CCTV installation, intrusion alarms, card access systems]
  roles: [security installer]
  broader: [Alarm and low-voltage systems]
  requires: [Basic electricity]
- name: Battery maintenance
  description: Testing and servicing stationary storage batteries.
  aliases: [storage batteries, battery banks, lead-acid batteries]
  roles: [battery technician]
  broader: [Standby power maintenance]
  requires: [Basic electricity]
- name: Pole climbing
  description: Climbing and working safely on poles and towers.
  aliases: [pole-top rescue, climbing poles]
  roles: [tower climber]
  broader: [Power line work]
  requires: [Fall protection]
- name: Electric meter testing
  description: Installing and checking electricity meters.
  aliases: [electric meters, watt-hour meters, revenue metering, electric metering]
  roles: [electric meter setter]
  broader: [Utility metering]
  requires: [Basic electricity]
- name: Water meter service
  description: Installing, testing and repairing water meters.
  aliases: [water meters, water service connections]
  roles: [water service worker]
  broader: [Utility metering]
- name: Hydrant and valve operation
  description: Operating and maintaining valves on water mains.
  aliases: [fire hydrants, gate valves, valve exercising, hydrant flushing, pressure regulating stations]
  broader: [Water distribution]
- name: Sewer inspection
  description: Surveying sewers for damage and blockages.
  aliases: [pipeline inspection, manhole inspection, sewer overflows, maintenance holes]
  broader: [Sewer maintenance]
- name: Activated sludge operation
  description: Controlling the biological stage of sewage treatment.
  aliases: [activated sludge, clarifiers, aeration basins]
  in_context: [secondary treatment]
  broader: [Wastewater plant operations]
  requires: [Wastewater plant operations]
- name: Boiler water treatment
  description: Preventing scale and corrosion in steam systems.
  aliases: [feedwater, boiler chemistry, cooling water treatment]
  broader: [Boiler operation]
  requires: [Boiler operation]
- name: Boilermaking
  description: Building and repairing boilers and tanks.
  aliases: [boiler repair, boiler tubes, tank fabrication]
  roles: [boilermaker]
  broader: [Metal fabrication]
  requires: [Welding, Blueprint reading]
- name: Steam piping
  description: Fitting and servicing steam lines and traps.
  aliases: [steamfitting, steam traps, high-pressure piping, steam distribution]
  roles: [steamfitter]
  broader: [Pipefitting]
  requires: [Pipefitting]
- name: Commercial refrigeration
  description: Servicing coolers, freezers and ice machines.
  aliases: [walk-in coolers, ice machines, ammonia refrigeration, industrial refrigeration]
  broader: [Refrigeration]
  requires: [Refrigeration]
- name: Gas heating service
  description: Servicing furnaces and fuel burners.
  aliases: [gas furnaces, gas heating, oil burners, furnace repair, combustion analysis]
  broader: [Heating systems]
  requires: [Basic electricity]
- name: Duct fabrication
  description: Making and hanging sheet metal air ducts.
  aliases: [duct installation, ductwork fabrication, ductwork installation]
  broader: [Sheet metal work]
  requires: [Layout and fit-up]
- name: Structural welding
  description: Welding steel frames and bridges to code.
  aliases: [AWS D1.1, structural steel welding]
  broader: [Welding]
  requires: [Shielded metal arc welding]
- name: Reinforcing steel placement
  description: Bending, placing and tying bars for concrete.
  aliases: [rebar, reinforcing steel]
  roles: [reinforcing ironworker]
  broader: [Concrete work]
  requires: [Blueprint reading]
- name: Concrete finishing
  description: Leveling, smoothing and curing fresh concrete.
  aliases: [cement finishing, screeding, troweling, curbs and gutters, sidewalk repair]
  roles: [cement finisher, concrete finisher]
  broader: [Concrete work]
- name: Roof framing
  description: Laying out and cutting rafters and stairs.
  aliases: [rafters, stair layout, stair building]
  broader: [Building framing]
  requires: [Building framing]
- name: Door and window installation
  description: Hanging and adjusting doors and windows.
  aliases: [door installation, window installation, overhead doors, door repair]
  broader: [Finish carpentry]
  requires: [Carpentry]
- name: Spray painting
  description: Applying paint evenly with spray equipment.
  aliases: [airless sprayers, spray guns, paint booths, HVLP]
  broader: [Painting and coating]
- name: Graffiti removal
  description: Cleaning defaced and soiled outdoor surfaces.
  aliases: [graffiti abatement]
  broader: [Building maintenance]
- name: Grading and backfilling
  description: Cutting and filling ground to planned levels.
  aliases: [motor graders, rough grading, finish grading, grading operations, backfilling]
  broader: [Heavy equipment operation]
  requires: [Construction site layout]
- name: Housing inspection
  description: Checking homes for safety and habitability.
  aliases: [home inspection, housing codes, habitability, substandard housing]
  roles: [housing inspector, home inspector]
  broader: [Building inspection]
  requires: [Building codes]
- name: Accessibility codes
  description: Rules that make buildings usable by disabled people.
  aliases: [ADA Standards for Accessible Design, disabled access, barrier-free design]
  broader: [Building codes]
  requires: [Building codes]
- name: Hospital cleaning
  description: Cleaning and disinfecting patient areas.
  aliases: [terminal cleaning, cleaning patient rooms, hospital housekeeping]
  roles: [environmental services technician]
  broader: [Custodial work]
  requires: [Infection control]
- name: Mining operations
  description: Extracting and handling ore and stone.
  aliases: [underground mining, surface mining, quarrying, MSHA]
  roles: [miner, blaster]
  broader: [Skilled trades]
- name: Oil field operations
  description: Servicing wells and production equipment.
  aliases: [oilfield, wellhead, well servicing, workover]
  roles: [roustabout, lease operator]
  broader: [Skilled trades]
- name: Fluid power
  description: Moving machines with pressurised oil or air.
  aliases: [fluid power systems, hydraulics and pneumatics, hydraulic and pneumatic, pneumatic and hydraulic]
  roles: [industrial mechanic, millwright]
  broader: [Industrial maintenance]
- name: Hydraulic systems
  description: Building and repairing machines driven by oil under pressure.
  aliases: [industrial hydraulics, hydraulic equipment, hydraulic cylinders]
  in_context: [hydraulics]
  broader: [Fluid power]
- name: Pneumatics
  description: Building and repairing machines driven by compressed air.
  aliases: [pneumatic systems, pneumatic controls, pneumatic actuators]
  broader: [Fluid power]
- name: Shaft alignment
  description: Lining up coupled machines so that they run true.
  aliases: [laser alignment, precision alignment]
  roles: [millwright]
  broader: [Mechanical drives]
- name: Condition monitoring
  description: Spotting wear in running machines before they fail.
  aliases: [oil analysis, infrared thermography, condition-based maintenance]
  broader: [Maintenance engineering]
- name: Maintenance management software
  description: Software that tracks equipment, work orders and spares.
  kind: tool
  aliases: [CMMS, computerized maintenance management system, Maximo]
  broader: [Maintenance work orders]
- name: Maintenance planning
  description: Lining up the parts, people and downtime for repairs.
  aliases: [maintenance scheduling, outage planning, turnaround planning]
  roles: [maintenance planner]
  broader: [Industrial maintenance]
- name: Field service
  description: Installing and repairing equipment at a customer's site.
  aliases: [field service engineering]
  roles: [field service technician, field service engineer]
  broader: [Industrial maintenance]
- name: Reading technical manuals
  description: Finding and following a maker's repair instructions.
  aliases: [repair manuals, service manuals, maintenance manuals, technical manuals]
  broader: [Skilled trades]
- name: Mechanical aptitude
  description: A feel for how machines and tools work.
  kind: transferable
  aliases: [mechanically inclined, mechanical skills]
  broader: [Skilled trades]
- name: Fiber optic installation
  description: Pulling, splicing and testing optical cable.
  aliases: [fiber splicing, fusion splicing, fiber optic cabling, OTDR, fiber termination]
  roles: [fiber technician]
  broader: [Structured cabling]
- name: Telecommunications installation
  description: Installing and repairing telephone and broadband lines.
  aliases: [outside plant, telephone systems installation, telecommunications equipment]
  roles: [telecommunications technician, telecommunications line installer]
  broader: [Skilled trades]
- name: Radio equipment repair
  description: Installing and servicing two-way radio systems.
  aliases: [land mobile radio, radio repair]
  roles: [radio technician]
  broader: [Electronics troubleshooting]
- name: Tower climbing
  description: Working safely on masts and antennas.
  aliases: [tower rescue]
  broader: [Fall protection]
- name: Cable tray installation
  description: Laying out and fitting supports for cable runs.
  aliases: [cable trays, cable routing, cable pulling]
  broader: [Electrical wiring]
- name: Electrical load calculation
  description: Sizing services, feeders and breakers for their load.
  aliases: [voltage drop calculations, cable sizing, conductor sizing, panel schedules]
  broader: [Electrical work]
  requires: [Basic electricity]
- name: Insulation resistance testing
  description: Testing the insulation of cables and machines at high voltage.
  aliases: [megger, hipot, hi-pot testing]
  broader: [Electrical troubleshooting]
- name: Panel building
  description: Assembling and wiring industrial control cabinets.
  aliases: [panel wiring, control wiring]
  broader: [Industrial motor controls]
  requires: [Wiring diagrams]
- name: Cathodic protection
  description: Stopping buried or wet metal from rusting with a current.
  broader: [Corrosion]
- name: Pipeline operations
  description: Running and maintaining gas and oil pipelines.
  aliases: [pipeline integrity, gas distribution]
  broader: [Utility operations]
- name: Drain cleaning
  description: Clearing blocked drains and waste lines.
  aliases: [hydro jetting, clear stoppages]
  broader: [Plumbing]
- name: Medical gas piping
  description: Installing hospital oxygen and vacuum lines.
  aliases: [medical gas systems]
  broader: [Pipefitting]
- name: Irrigation system repair
  description: Installing and fixing sprinklers and their controls.
  aliases: [sprinkler repair, irrigation repair, irrigation controllers]
  broader: [Landscape maintenance]
- name: Cooling tower maintenance
  description: Cleaning and treating the towers that shed a plant's heat.
  broader: [HVAC]
- name: Indoor air quality
  description: Keeping the air in buildings clean and fresh.
  aliases: [IAQ]
  broader: [Building science]
- name: Energy auditing
  description: Finding where a building wastes energy.
  aliases: [energy audits, blower door testing]
  roles: [energy auditor]
  broader: [Energy efficiency]
- name: Abrasive blasting
  description: Cleaning surfaces with driven grit.
  aliases: [sandblasting, shot blasting]
  broader: [Protective coatings]
- name: Press brake operation
  description: Bending sheet metal to a drawing.
  aliases: [press brake, metal bending]
  broader: [Sheet metal work]
- name: Metal finishing
  description: Deburring, grinding and polishing metal parts.
  aliases: [deburring, metal polishing]
  broader: [Metal fabrication]
- name: Pressure testing
  description: Proving that pipes and vessels hold pressure.
  aliases: [hydrostatic testing, hydrotesting]
  broader: [Pipefitting]
- name: Pressure washing
  description: Cleaning surfaces with a high-pressure spray.
  aliases: [power washing]
  broader: [Custodial work]
- name: Water damage restoration
  description: Drying and repairing buildings after floods and leaks.
  aliases: [mold remediation, water mitigation]
  broader: [Building maintenance]
- name: Chainsaw operation
  description: Felling and cutting wood safely with a power saw.
  aliases: [chainsaws, chain saws]
  broader: [Hand and power tools]
- name: Blasting
  description: Breaking rock with explosives.
  aliases: [drilling and blasting]
  in_context: [Blasting]
  roles: [blaster, explosives worker]
  broader: [Mining operations]
- name: Well drilling
  description: Boring and finishing water wells.
  aliases: [water well drilling]
  roles: [earth driller]
  broader: [Drilling and pile driving]
- name: Watch and clock repair
  description: Servicing mechanical timepieces.
  aliases: [watchmaking, horology]
  roles: [watchmaker]
  broader: [Instrument repair]
- name: Grounding and bonding
  description: Grounding electrodes, equipment grounding conductors and bonding under the electrical code.
  aliases: [bonding and grounding, electrical grounding]
  broader: [Electrical wiring]
  requires: [Basic electricity]
- name: Photovoltaic system design
  description: Assessing a site and sizing the modules, inverters and batteries of a solar electric system.
  aliases: [solar system sizing, solar PV design]
  broader: [Solar installation]
  requires: [Basic electricity]
- name: Water supply piping
  description: Sizing and installing the hot and cold water pipes of a building.
  aliases: [potable water piping, water pipe sizing, domestic water piping]
  broader: [Plumbing]
- name: HVAC electricity
  description: Circuits, motors, controls and wiring diagrams of heating and cooling equipment.
  aliases: [electricity for HVAC, electricity for HVACR, HVAC electrical, electricity for air conditioning and refrigeration, refrigeration electricity]
  broader: [HVAC]
- name: Machine blueprint reading
  description: Reading the views, dimensions and tolerances of machine part drawings.
  aliases: [blueprint reading for machinists, machine trades print reading, industrial print reading, industrial blueprint reading, print reading for manufacturing]
  broader: [Blueprint reading]
- name: Waterworks mathematics
  description: Calculating flow, dosage, detention time and pressure for water and wastewater plants.
  aliases: [water mathematics, wastewater mathematics, water math, waterworks math]
  broader: [Utility operations]
  requires: [Arithmetic]
- name: Process technology
  description: The work of operators in refineries and chemical plants.
  aliases: [process operator training, petrochemical technology]
  in_context: [Process technology]
  broader: [Skilled trades]
- name: Process plant equipment
  description: Pumps, compressors, exchangers, furnaces and vessels as plant operators use them.
  aliases: [process technology equipment]
  broader: [Process technology]
- name: Process plant operations
  description: Starting, running and shutting down distillation, reaction and utility units.
  aliases: [process technology operations, process technology systems]
  broader: [Process technology]
  requires: [Process plant equipment]
- name: Process troubleshooting
  description: Diagnosing upsets in a process plant from its instruments and control loops.
  aliases: [process technology troubleshooting]
  in_context: [Process troubleshooting]
  broader: [Process technology]
  requires: [Process plant equipment]
- name: Orthotic and prosthetic fabrication
  description: Casting, thermoforming, laminating and aligning braces and artificial limbs.
  aliases: [orthotic fabrication, prosthetic fabrication]
  broader: [Skilled trades]
