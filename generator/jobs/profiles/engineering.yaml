field: Engineering
origin: model-written
careers:
- name: Mechanical Engineer
  aliases: [mechanical design engineer, product design engineer, machine design engineer, mechanical development engineer, mechanical project engineer, mechanism engineer]
  description: Designs and tests machines, products and thermal systems.
  soc: ["17-2141"]
  cip: ["14.1901"]
  study_fields: [Mechanical Engineering]
  education: bachelor
  license: Professional Engineer (PE) license to sign off on public work
  interests: RIC
  keywords: [machines, engines, building things, inventing, engineering, mech e, meche, how things work, roller coasters]
  core: [Machine design, Statics, Engineering dynamics, Solid mechanics, Thermodynamics, Fluid mechanics, Heat transfer, Computer-aided design, Materials science, Manufacturing processes, Control systems, Mechanical vibrations, Engineering measurements, Engineering design, Circuit analysis, Numerical analysis, Differential equations, Calculus, General physics, General chemistry]
- name: Civil Engineer
  aliases: [civil design engineer, land development engineer, site civil engineer, municipal engineer, city engineer, public works engineer, civil project engineer, civil engineering associate]
  description: Designs roads, bridges, water systems and building sites.
  soc: ["17-2051"]
  cip: ["14.0801"]
  study_fields: [Civil Engineering]
  education: bachelor
  license: Professional Engineer (PE) license to sign off on public work
  interests: RIC
  keywords: [bridges, roads, infrastructure, construction, engineering, build bridges]
  core: [Structural analysis, Soil mechanics, Fluid mechanics, Statics, Solid mechanics, Transportation engineering, Water resources engineering, Reinforced concrete design, Environmental engineering, Civil engineering materials, Surveying, Engineering dynamics, Computer-aided design, Construction management, Engineering economics, Engineering statistics, Differential equations, Calculus, General physics, General chemistry]
- name: Electrical Engineer
  aliases: [electrical design engineer, electrical systems engineer, electrical project engineer, electrical development engineer, electrical test engineer]
  description: Designs and tests electrical circuits, equipment and systems.
  soc: ["17-2071"]
  cip: ["14.1001", "14.4701"]
  study_fields: [Electrical Engineering]
  education: bachelor
  license: Professional Engineer (PE) license to sign off on public work
  interests: IRC
  keywords: [electricity, circuits, electronics, power, engineering, ee, ece]
  core: [Circuit analysis, Electronics, Signals and systems, Digital logic, Electromagnetism, Control systems, Microcontrollers, Electric machines, Communication systems, Analog circuit design, Semiconductor devices, Digital signal processing, Power systems, Programming, Probability, Differential equations, Linear algebra, Calculus, General physics]
- name: Structural Engineer
  aliases: [bridge engineer, structural design engineer, structural designer, structural project engineer, seismic engineer, structural engineering associate]
  description: Designs buildings and bridges to carry their loads safely.
  soc: ["17-2051"]
  cip: ["14.0803", "14.0801", "14.0401"]
  study_fields: [Civil Engineering, Structural Engineering, Architectural Engineering]
  education: bachelor
  license: Professional Engineer (PE) license to sign off on public work
  interests: RIC
  keywords: [buildings, bridges, earthquakes, skyscrapers]
  core: [Structural analysis, Steel design, Reinforced concrete design, Solid mechanics, Statics, Foundation engineering, Structural dynamics, Timber design, Earthquake engineering, Matrix structural analysis, Soil mechanics, Civil engineering materials, Engineering dynamics, Fluid mechanics, Computer-aided design, Differential equations, Calculus, General physics]
- name: Geotechnical Engineer
  aliases: [soils engineer, foundation engineer, geological engineer, geotechnical project engineer, tunnel engineer]
  description: Studies soil and rock to design foundations, slopes and retaining walls.
  soc: ["17-2051", "17-2151"]
  cip: ["14.0802", "14.0801", "14.3901"]
  study_fields: [Civil Engineering, Geotechnical Engineering, Geological Engineering]
  education: bachelor
  license: Professional Engineer (PE) license to sign off on public work
  interests: RIC
  keywords: [soil, foundations, landslides, tunnels]
  core: [Soil mechanics, Foundation engineering, Engineering geology, Earth retaining structures, Slope stability, Solid mechanics, Statics, Fluid mechanics, Hydrogeology, Civil engineering materials, Structural analysis, Reinforced concrete design, Earthquake engineering, Surveying, Differential equations, Calculus, General physics]
- name: Transportation Engineer
  aliases: [traffic engineer, highway engineer, roadway engineer, roadway design engineer, rail engineer, pavement engineer, transportation engineering associate]
  description: Designs highways, streets, transit and traffic controls.
  soc: ["17-2051.01"]
  cip: ["14.0804", "14.0801"]
  study_fields: [Civil Engineering, Transportation Engineering]
  education: bachelor
  license: Professional Engineer (PE) license to sign off on public work
  interests: RIC
  keywords: [roads, traffic, trains, transit]
  core: [Transportation engineering, Traffic engineering, Highway design, Transportation planning, Pavement design, Surveying, Civil engineering materials, Soil mechanics, Engineering statistics, Engineering economics, Computer-aided design, Geographic information systems, Statics, Solid mechanics, Fluid mechanics, Engineering dynamics, Calculus, General physics]
- name: Water Resources Engineer
  aliases: [water/wastewater engineer, wastewater engineer, water engineer, hydraulic engineer, stormwater engineer, drainage engineer, coastal engineer, sanitary engineer]
  description: Designs systems that supply water, treat sewage and control floods.
  soc: ["17-2051.02"]
  cip: ["14.0805", "14.0801", "14.1401"]
  study_fields: [Civil Engineering, Environmental Engineering, Water Resources Engineering]
  education: bachelor
  license: Professional Engineer (PE) license to sign off on public work
  interests: IRC
  keywords: [water, floods, dams, rivers]
  core: [Water resources engineering, Hydraulic engineering, Engineering hydrology, Fluid mechanics, Open channel flow, Water treatment design, Wastewater engineering, Hydrogeology, Environmental engineering, Geographic information systems, Soil mechanics, Statics, Engineering statistics, Engineering economics, Differential equations, Calculus, General chemistry, General physics]
- name: Environmental Engineer
  aliases: [air quality engineer, remediation engineer, environmental project engineer, environmental compliance engineer, solid waste engineer]
  description: Designs ways to prevent and clean up pollution of water, air and land.
  soc: ["17-2081"]
  cip: ["14.1401", "14.0801"]
  study_fields: [Environmental Engineering, Civil Engineering]
  education: bachelor
  license: Professional Engineer (PE) license to sign off on public work
  interests: IRC
  keywords: [pollution, clean water, environment, sustainability]
  core: [Water treatment design, Wastewater engineering, Air pollution control, Solid waste engineering, Environmental chemistry, Contaminant transport, Fluid mechanics, Engineering hydrology, Material and energy balances, Environmental microbiology, Hydrogeology, Thermodynamics, Statics, Engineering statistics, Differential equations, Calculus, General chemistry, General physics]
- name: Construction Engineer
  aliases: [resident engineer, construction field engineer, construction project engineer, civil construction engineer]
  description: Plans and oversees how roads, bridges and buildings are actually built.
  soc: ["17-2051", "11-9021"]
  cip: ["14.3301", "14.0801"]
  study_fields: [Construction Engineering, Civil Engineering]
  education: bachelor
  license: Professional Engineer (PE) license to sign off on public work
  interests: REC
  keywords: [construction, job sites, infrastructure]
  core: [Construction engineering, Cost estimating, Construction scheduling, Temporary works design, Construction contracts, Construction equipment and methods, Civil engineering materials, Soil mechanics, Structural analysis, Surveying, Construction safety, Reinforced concrete design, Statics, Solid mechanics, Engineering economics, Fluid mechanics, Calculus, General physics]
- name: Architectural Engineer
  aliases: [building systems engineer, building envelope engineer, facade engineer, building science engineer, building enclosure consultant]
  description: Engineers the structural, mechanical and electrical systems of buildings.
  soc: ["17-2051", "17-2141"]
  cip: ["14.0401"]
  study_fields: [Architectural Engineering]
  education: bachelor
  license: Professional Engineer (PE) license to sign off on public work
  interests: RIC
  keywords: [buildings, construction, green buildings]
  core: [Building science, Structural analysis, HVAC design, Building electrical design, Steel design, Reinforced concrete design, Building materials, Architectural lighting, Building information modeling, Architectural design, Construction management, Statics, Solid mechanics, Thermodynamics, Fluid mechanics, Differential equations, Calculus, General physics]
- name: HVAC Engineer
  aliases: [mep engineer, hvac design engineer, plumbing engineer, building services engineer, refrigeration engineer, commissioning engineer, facilities engineer]
  description: Designs the heating, cooling, ventilation and plumbing of buildings.
  soc: ["17-2141"]
  cip: ["14.1901", "14.0401"]
  study_fields: [Mechanical Engineering, Architectural Engineering]
  education: bachelor
  license: Professional Engineer (PE) license to sign off on public work
  interests: RIC
  keywords: [air conditioning, buildings, energy]
  core: [HVAC design, Thermodynamics, Heat transfer, Fluid mechanics, Thermal system design, Building energy modeling, Plumbing engineering, Control systems, Building information modeling, Engineering measurements, Circuit analysis, Statics, Engineering economics, Differential equations, Calculus, General physics]
- name: Thermal Engineer
  aliases: [thermal analyst, cfd engineer, fluids engineer, thermal design engineer, fluid systems engineer, thermal systems engineer, heat transfer engineer]
  description: Analyzes and designs the flow of heat and fluids in products and vehicles.
  soc: ["17-2141"]
  cip: ["14.1901", "14.0201"]
  study_fields: [Mechanical Engineering, Aerospace Engineering]
  education: bachelor
  interests: IRC
  keywords: [cooling, heat, simulation]
  core: [Heat transfer, Fluid mechanics, Thermodynamics, Computational fluid dynamics, Thermal system design, Compressible flow, Numerical analysis, Finite element analysis, Engineering measurements, Computer-aided design, Materials science, Statics, Engineering dynamics, Differential equations, Calculus, General physics]
- name: Stress Engineer
  aliases: [stress analyst, structural analyst, fea engineer, cae engineer, structures engineer, structural analysis engineer, loads engineer]
  description: Calculates whether aircraft, vehicle and machine parts will withstand their loads.
  soc: ["17-2141", "17-2011"]
  cip: ["14.1901", "14.0201", "14.1101"]
  study_fields: [Mechanical Engineering, Aerospace Engineering]
  education: bachelor
  interests: IRC
  keywords: [simulation, airplanes, strength]
  core: [Solid mechanics, Finite element analysis, Aerospace structures, Fatigue analysis, Mechanical vibrations, Composite materials, Machine design, Statics, Engineering dynamics, Materials science, Computer-aided design, Numerical analysis, Linear algebra, Differential equations, Calculus, General physics]
- name: Aerospace Engineer
  aliases: [aeronautical engineer, aircraft design engineer, aerodynamicist, aerodynamics engineer, flight test engineer, spacecraft engineer, astronautical engineer, rocket scientist, satellite engineer, aircraft engineer]
  description: Designs and tests aircraft, spacecraft and rockets.
  soc: ["17-2011"]
  cip: ["14.0201", "14.0202"]
  study_fields: [Aerospace Engineering, Aeronautical Engineering]
  education: bachelor
  interests: IRC
  keywords: [airplanes, space, rockets, nasa, astronaut, spacex, build rockets, design airplanes, aero]
  core: [Aerodynamics, Aerospace structures, Aerospace propulsion, Flight mechanics, Orbital mechanics, Aircraft design, Spacecraft design, Compressible flow, Control systems, Fluid mechanics, Thermodynamics, Engineering dynamics, Statics, Solid mechanics, Materials science, Numerical analysis, Circuit analysis, Differential equations, Calculus, General physics]
- name: Propulsion Engineer
  aliases: [rocket engineer, combustion engineer, turbomachinery engineer, gas turbine engineer, propulsion test engineer]
  description: Designs and tests jet and rocket engines.
  soc: ["17-2011"]
  cip: ["14.0201", "14.1901"]
  study_fields: [Aerospace Engineering, Mechanical Engineering]
  education: bachelor
  interests: IRC
  keywords: [rockets, jet engines, space]
  core: [Aerospace propulsion, Rocket propulsion, Compressible flow, Combustion, Thermodynamics, Fluid mechanics, Heat transfer, Turbomachinery, Computational fluid dynamics, Solid mechanics, Materials science, Engineering measurements, Engineering dynamics, Statics, Differential equations, Calculus, General physics, General chemistry]
- name: Guidance, Navigation and Control Engineer
  aliases: [gnc engineer, flight controls engineer, navigation engineer, flight dynamics engineer, astrodynamics engineer, attitude control engineer]
  description: Designs the algorithms that steer aircraft and spacecraft.
  soc: ["17-2011"]
  cip: ["14.0201", "14.1001"]
  study_fields: [Aerospace Engineering, Electrical Engineering, Mechanical Engineering]
  education: bachelor
  interests: IRC
  keywords: [drones, satellites, autopilot, space]
  core: [Control systems, 'Guidance, navigation and control', Flight mechanics, Orbital mechanics, Spacecraft attitude control, State-space control, Kalman filtering, Engineering dynamics, Signals and systems, Numerical analysis, Aerodynamics, Programming, Probability, Linear algebra, Differential equations, Calculus]
- name: Chemical Engineer
  aliases: [chemical process engineer, process engineer, process development engineer, process design engineer, refinery engineer, process safety engineer]
  description: Designs the processes that make fuels, medicines, foods and chemicals at scale.
  soc: ["17-2041"]
  cip: ["14.0701", "14.0702"]
  study_fields: [Chemical Engineering]
  education: bachelor
  license: Professional Engineer (PE) license to sign off on public work
  interests: IRC
  keywords: [chemistry, factories, fuels, medicines, chem e, cheme]
  core: [Material and energy balances, Chemical reaction engineering, Separation processes, Transport phenomena, Chemical engineering thermodynamics, Chemical process design, Process control, Unit operations, Fluid mechanics, Heat transfer, Process safety, Organic chemistry, Physical chemistry, General chemistry, Numerical analysis, Differential equations, Calculus, General physics]
- name: Bioprocess Engineer
  aliases: [biochemical engineer, fermentation engineer, biomanufacturing engineer, biofuels engineer, upstream process engineer, biofuels product development manager]
  description: Scales up the use of cells and enzymes to make medicines, foods and fuels.
  soc: ["17-2041", "11-9041.01"]
  cip: ["14.4301", "14.0702", "14.4501"]
  study_fields: [Biochemical Engineering, Chemical Engineering, Biological Engineering]
  education: bachelor
  interests: IRC
  keywords: [biotech, vaccines, biofuels, fermentation]
  core: [Bioprocess engineering, Downstream processing, Material and energy balances, Chemical reaction engineering, Transport phenomena, Biochemistry, Microbiology, Chemical engineering thermodynamics, Separation processes, Process control, Chemical process design, Cell biology, Organic chemistry, General chemistry, Differential equations, Calculus]
- name: Biomedical Engineer
  aliases: [bioengineer, medical device engineer, clinical engineer, biomechanical engineer, rehabilitation engineer, tissue engineer]
  description: Designs medical devices, implants and imaging systems.
  soc: ["17-2031"]
  cip: ["14.0501"]
  study_fields: [Biomedical Engineering, Bioengineering]
  education: bachelor
  interests: IRC
  keywords: [medical devices, prosthetics, medicine, implants, bme, biomed]
  core: [Biomedical instrumentation, Biomechanics, Biomaterials, Medical device design, Biotransport, Physiology, Signals and systems, Medical imaging systems, Tissue engineering, Circuit analysis, Statics, Solid mechanics, Thermodynamics, General biology, Engineering statistics, Programming, Differential equations, Calculus, General chemistry, General physics]
- name: Industrial Engineer
  aliases: [continuous improvement engineer, lean engineer, process improvement engineer, methods engineer, industrial and systems engineer, operations engineer, logistics engineer]
  description: Makes factories, warehouses and services run with less waste.
  soc: ["17-2112"]
  cip: ["14.3501"]
  study_fields: [Industrial Engineering, Industrial and Systems Engineering]
  education: bachelor
  interests: ICE
  keywords: [efficiency, factories, logistics, processes]
  core: [Operations research, Production planning, Work measurement, Facility layout, Discrete-event simulation, Statistical process control, Engineering economics, Human factors engineering, Engineering statistics, Manufacturing processes, Supply chain management, Lean manufacturing, Design of experiments, Project management, Programming, Databases, Linear algebra, Calculus, General physics]
- name: Manufacturing Engineer
  aliases: [production engineer, manufacturing process engineer, tooling engineer, npi engineer, assembly engineer, additive manufacturing engineer, new product introduction engineer]
  description: Designs the processes, tools and lines that make products.
  soc: ["17-2112.03"]
  cip: ["14.3601", "14.1901", "15.0613"]
  study_fields: [Manufacturing Engineering, Mechanical Engineering, Industrial Engineering]
  education: bachelor
  interests: RIC
  keywords: [factories, making things, 3d printing, machines]
  core: [Manufacturing processes, Computer-aided manufacturing, Tooling and fixture design, Design for manufacturing, Industrial automation, Statistical process control, Computer-aided design, Materials science, Lean manufacturing, Production planning, Geometric dimensioning and tolerancing, Engineering economics, Engineering statistics, Statics, Solid mechanics, Circuit analysis, Calculus, General physics, General chemistry]
- name: Quality Engineer
  aliases: [supplier quality engineer, quality control engineer, manufacturing quality engineer, product quality engineer, design quality engineer, quality systems engineer, six sigma black belt]
  description: Uses statistics and audits to keep manufactured products free of defects.
  soc: ["17-2112"]
  cip: ["14.3501", "14.3601", "15.0702"]
  study_fields: [Industrial Engineering, Manufacturing Engineering, Quality Management]
  education: bachelor
  interests: CIR
  keywords: [quality, factories, six sigma, defects]
  core: [Statistical process control, Quality engineering, Design of experiments, Quality management systems, Six Sigma, Metrology, Reliability engineering, Engineering statistics, Manufacturing processes, Geometric dimensioning and tolerancing, Lean manufacturing, Materials science, Engineering economics, Project management, Calculus, General physics]
- name: Reliability Engineer
  aliases: [maintenance engineer, plant engineer, failure analysis engineer, hardware reliability engineer, equipment engineer, maintainability engineer]
  description: Finds out why equipment and products fail and makes them last longer.
  soc: ["17-2112", "17-2141"]
  cip: ["14.3501", "14.1901"]
  study_fields: [Mechanical Engineering, Industrial Engineering, Reliability Engineering]
  education: bachelor
  interests: IRC
  keywords: [machines, failures, maintenance]
  core: [Reliability engineering, Failure analysis, Maintenance engineering, Engineering statistics, Design of experiments, Statistical process control, Materials science, Machine design, Mechanical vibrations, Solid mechanics, Engineering measurements, Manufacturing processes, Circuit analysis, Engineering economics, Calculus, General physics]
- name: Validation Engineer
  aliases: [process validation engineer, validation specialist, cqv engineer, qualification engineer, computer system validation engineer]
  description: Proves that the equipment and processes that make drugs and devices work as required.
  soc: ["17-2112.02"]
  cip: ["14.3501", "14.0701", "14.0501"]
  study_fields: [Chemical Engineering, Biomedical Engineering, Industrial Engineering]
  education: bachelor
  interests: CIR
  keywords: [pharma, testing, quality]
  core: [Process validation, Good manufacturing practice, Quality management systems, Statistical process control, Design of experiments, Engineering statistics, Medical regulatory affairs, Engineering measurements, Process control, Manufacturing processes, Bioprocess engineering, Technical writing, Thermodynamics, General chemistry, Calculus, General physics]
- name: Human Factors Engineer
  aliases: [ergonomist, human factors specialist, usability engineer, human systems integration engineer, ergonomics specialist]
  description: Fits tools, controls and workplaces to people's bodies and minds.
  soc: ["17-2112.01"]
  cip: ["14.3501", "30.3101"]
  study_fields: [Human Factors, Industrial Engineering, Psychology]
  education: master
  interests: IRS
  keywords: [ergonomics, safety, usability]
  core: [Human factors engineering, Human-computer interaction, Cognitive psychology, Biomechanics, Work measurement, Usability testing, Design of experiments, Sensation and perception, Occupational safety, Systems engineering, Research methods, Statistics, Engineering design]
- name: Packaging Engineer
  aliases: [packaging scientist, packaging development engineer, packaging technologist, packaging specialist, structural packaging designer]
  description: Designs and tests packages that protect products from factory to customer.
  soc: ["17-2112"]
  cip: ["15.1503"]
  study_fields: [Packaging, Packaging Science, Industrial Technology]
  education: bachelor
  interests: RIC
  keywords: [boxes, packages, recycling, products]
  core: [Packaging engineering, Paper packaging, Plastics packaging, Distribution packaging, Packaging machinery, Product packaging design, Food packaging, Materials science, Computer-aided design, Life cycle assessment, Manufacturing processes, Quality control, Supply chain management, Statistics, General chemistry, General physics, Calculus]
- name: Systems Engineer
  aliases: [systems integration engineer, requirements engineer, mbse engineer, integration and test engineer, mission systems engineer, systems test engineer]
  description: Defines the requirements of a complex product and makes its parts work together.
  soc: ["17-2199", "17-2112"]
  cip: ["14.2701", "14.3501"]
  study_fields: [Systems Engineering, Industrial and Systems Engineering]
  education: bachelor
  interests: ICR
  keywords: [aerospace, defense, big projects]
  core: [Systems engineering, Model-based systems engineering, Verification and validation, Dynamic systems modeling, Decision analysis, Reliability engineering, Operations research, Discrete-event simulation, Project management, Control systems, Human factors engineering, Engineering economics, Engineering statistics, Programming, Linear algebra, Differential equations, Calculus, General physics]
- name: Computer Hardware Engineer
  aliases: [computer engineer, hardware engineer, hardware design engineer, hardware development engineer, hardware test engineer, hardware validation engineer, hardware systems engineer]
  description: Designs and tests processors, circuit boards and computing devices.
  soc: ["17-2061"]
  cip: ["14.0901", "14.0902", "14.4701"]
  study_fields: [Computer Engineering, Electrical Engineering]
  education: bachelor
  interests: IRC
  keywords: [computers, chips, circuits, gadgets]
  core: [Digital logic, Computer architecture, Embedded systems, Circuit analysis, Electronics, Digital system design, Microcontrollers, VLSI design, Signals and systems, Operating systems, Data structures, Systems programming, Computer networking, Programming, Discrete mathematics, Differential equations, Calculus, General physics]
- name: Chip Design Engineer
  aliases: [asic engineer, asic design engineer, rtl design engineer, vlsi engineer, physical design engineer, digital design engineer, soc design engineer, dft engineer, chip designer, logic design engineer, silicon engineer, cpu architect]
  description: Designs the digital logic and layout of integrated circuits.
  soc: ["17-2061", "17-2072"]
  cip: ["14.0901", "14.1001", "14.4701"]
  study_fields: [Electrical Engineering, Computer Engineering]
  education: bachelor
  interests: IRC
  keywords: [chips, semiconductors, processors]
  core: [VLSI design, Digital system design, Computer architecture, Digital logic, CMOS circuits, Hardware description languages, Semiconductor devices, Electronics, Hardware verification, Circuit analysis, Signals and systems, Microcontrollers, Programming, Differential equations, Calculus, General physics]
- name: Design Verification Engineer
  aliases: [asic verification engineer, hardware verification engineer, soc verification engineer, formal verification engineer, silicon validation engineer, emulation engineer, verification engineer]
  description: Writes the tests that prove a chip design correct before it is made.
  soc: ["17-2061"]
  cip: ["14.0901", "14.4701", "14.1001"]
  study_fields: [Computer Engineering, Electrical Engineering]
  education: bachelor
  interests: ICR
  keywords: [chips, testing, coding]
  core: [Hardware verification, Hardware description languages, Computer architecture, Digital system design, Digital logic, Object-oriented programming, VLSI design, Data structures, Scripting, Systems programming, Microcontrollers, Electronics, Circuit analysis, Discrete mathematics, Programming, Calculus]
- name: FPGA Engineer
  aliases: [fpga design engineer, fpga developer, fpga designer, programmable logic engineer, fpga verification engineer]
  description: Designs digital circuits that run on programmable chips.
  soc: ["17-2061", "17-2072"]
  cip: ["14.0901", "14.1001", "14.4701"]
  study_fields: [Computer Engineering, Electrical Engineering]
  education: bachelor
  interests: IRC
  keywords: [chips, circuits, hardware]
  core: [FPGA design, Digital system design, Hardware description languages, Digital logic, Computer architecture, Digital signal processing, Embedded systems, Hardware verification, Signals and systems, Electronics, Circuit analysis, Microcontrollers, Programming, Differential equations, Calculus, General physics]
- name: Electronics Engineer
  aliases: [electronic engineer, electronics design engineer, circuit design engineer, pcb design engineer, avionics engineer, electrical hardware engineer, signal integrity engineer, electronics test engineer, pcb engineer]
  description: Designs the circuits and boards inside electronic products.
  soc: ["17-2072"]
  cip: ["14.1001", "14.4701"]
  study_fields: [Electrical Engineering, Electronics Engineering]
  education: bachelor
  interests: IRC
  keywords: [circuits, gadgets, electronics]
  core: [Electronics, Analog circuit design, Circuit analysis, PCB design, Digital logic, Microcontrollers, Signals and systems, Power electronics, Semiconductor devices, Electromagnetism, Instrumentation, Communication systems, Control systems, Programming, Differential equations, Calculus, General physics]
- name: Analog IC Design Engineer
  aliases: [analog design engineer, mixed signal design engineer, analog engineer, analog ic designer, mixed signal engineer, ic design engineer, analog layout engineer]
  description: Designs the amplifiers, converters and other analog circuits on chips.
  soc: ["17-2072"]
  cip: ["14.1001"]
  study_fields: [Electrical Engineering]
  education: master
  interests: IRC
  keywords: [chips, circuits, semiconductors]
  core: [Analog IC design, Analog circuit design, Mixed-signal design, Semiconductor devices, Electronics, VLSI design, Circuit analysis, Signals and systems, Control systems, RF circuit design, Semiconductor fabrication, Digital logic, Electromagnetism, Probability, Differential equations, Calculus]
- name: RF Engineer
  aliases: [radio frequency engineer, rf design engineer, antenna engineer, microwave engineer, radar engineer, emc engineer, rf systems engineer, rfid engineer, radio frequency identification device specialist]
  description: Designs antennas, radios and radar.
  soc: ["17-2072", "17-2072.01"]
  cip: ["14.1001", "14.1004"]
  study_fields: [Electrical Engineering]
  education: bachelor
  interests: IRC
  keywords: [radio, wireless, antennas, radar]
  core: [RF engineering, Electromagnetism, Antennas, RF circuit design, Communication systems, Wireless communications, Transmission line theory, Signals and systems, Analog circuit design, Electronics, Circuit analysis, Digital signal processing, Probability, Differential equations, Multivariable calculus, Calculus, General physics]
- name: Signal Processing Engineer
  aliases: [dsp engineer, communications systems engineer, wireless systems engineer, modem engineer, wireless communications engineer, audio dsp engineer]
  description: Designs the algorithms that filter, transmit and decode signals.
  soc: ["17-2072"]
  cip: ["14.1001", "14.1004"]
  study_fields: [Electrical Engineering, Computer Engineering]
  education: bachelor
  interests: IRC
  keywords: [audio, 5g, wireless, math]
  core: [Digital signal processing, Signals and systems, Digital communication systems, Communication systems, Statistical signal processing, Wireless communications, Probability, Information theory, Image processing, Linear algebra, Embedded systems, Circuit analysis, Digital logic, Programming, Differential equations, Calculus]
- name: Power Systems Engineer
  aliases: [power engineer, substation engineer, distribution engineer, transmission engineer, protection engineer, protection and control engineer, grid engineer, transmission planning engineer, interconnection engineer]
  description: Plans and protects the grid that generates and delivers electricity.
  soc: ["17-2071"]
  cip: ["14.1001", "14.4801"]
  study_fields: [Electrical Engineering]
  education: bachelor
  license: Professional Engineer (PE) license to sign off on public work
  interests: IRC
  keywords: [power grid, electricity, utilities, energy]
  core: [Power system analysis, Power system protection, Electric machines, Power transmission and distribution, Power electronics, Circuit analysis, Control systems, Renewable energy, Electromagnetism, Signals and systems, Electronics, Digital logic, Engineering economics, Linear algebra, Differential equations, Calculus, General physics]
- name: Power Electronics Engineer
  aliases: [power supply engineer, power supply design engineer, motor control engineer, inverter engineer, power conversion engineer]
  description: Designs the converters and motor drives in chargers, vehicles and solar systems.
  soc: ["17-2071", "17-2072"]
  cip: ["14.1001"]
  study_fields: [Electrical Engineering]
  education: bachelor
  interests: IRC
  keywords: [electric cars, chargers, circuits]
  core: [Power electronics, Motor drives, Electric machines, Analog circuit design, Control systems, Electronics, Circuit analysis, Semiconductor devices, PCB design, Microcontrollers, Electromagnetism, Signals and systems, Power systems, Differential equations, Calculus, General physics]
- name: Controls Engineer
  aliases: [control systems engineer, automation engineer, plc programmer, instrumentation engineer, instrumentation and controls engineer, process control engineer, scada engineer]
  description: Designs and programs the systems that run machines and plants automatically.
  soc: ["17-2199.05", "17-2071"]
  cip: ["14.4201", "14.1001", "14.1901"]
  study_fields: [Electrical Engineering, Mechatronics, Automation Engineering]
  education: bachelor
  interests: RIC
  keywords: [automation, factories, robots]
  core: [Control systems, Programmable logic controllers, Industrial automation, Instrumentation, Process control, Digital control, Electric machines, SCADA, Industrial robotics, Circuit analysis, Signals and systems, Digital logic, Microcontrollers, Electronics, Programming, Differential equations, Calculus, General physics]
- name: Robotics Engineer
  aliases: [roboticist, robotics software engineer, autonomy engineer, motion planning engineer, autonomous systems engineer, autonomous vehicle engineer]
  description: Designs and programs robots that sense, plan and move.
  soc: ["17-2199.08"]
  cip: ["14.4201", "14.1901", "14.0901"]
  study_fields: [Robotics Engineering, Mechatronics, Mechanical Engineering, Computer Engineering]
  education: bachelor
  interests: IRC
  keywords: [robots, drones, self driving cars, ai, build robots]
  core: [Robotics, Robot kinematics, Control systems, Mobile robots, Mechatronics, Computer vision, Embedded systems, Engineering dynamics, Machine learning, Data structures, Circuit analysis, Programming, Statics, Probability, Linear algebra, Differential equations, Calculus, General physics]
- name: Mechatronics Engineer
  aliases: [electromechanical engineer, electro-mechanical engineer, mechatronic engineer, motion control engineer, mechatronics design engineer]
  description: Designs products that combine mechanisms, electronics and software.
  soc: ["17-2199.05"]
  cip: ["14.4201", "14.4101", "14.1901"]
  study_fields: [Mechatronics, Mechanical Engineering, Electromechanical Engineering]
  education: bachelor
  interests: RIC
  keywords: [robots, machines, electronics]
  core: [Mechatronics, Microcontrollers, Control systems, Dynamic systems modeling, Engineering measurements, Machine design, Electronics, Circuit analysis, Electric machines, Robotics, Engineering dynamics, Computer-aided design, Statics, Solid mechanics, Programming, Differential equations, Calculus, General physics]
- name: Automotive Engineer
  aliases: [vehicle engineer, powertrain engineer, chassis engineer, vehicle dynamics engineer, nvh engineer, race engineer, vehicle integration engineer]
  description: Designs and tests cars, trucks and their systems.
  soc: ["17-2141.02"]
  cip: ["14.1901", "15.0803"]
  study_fields: [Mechanical Engineering, Automotive Engineering]
  education: bachelor
  interests: RIC
  keywords: [cars, racing, engines, electric cars, design cars, formula 1]
  core: [Vehicle dynamics, Internal combustion engines, Powertrain engineering, Machine design, Engineering dynamics, Mechanical vibrations, Thermodynamics, Control systems, Solid mechanics, Fluid mechanics, Heat transfer, Computer-aided design, Finite element analysis, Manufacturing processes, Materials science, Statics, Circuit analysis, Differential equations, Calculus, General physics]
- name: Materials Engineer
  aliases: [metallurgist, metallurgical engineer, polymer engineer, ceramic engineer, composites engineer, corrosion engineer, materials and process engineer, plastics engineer, welding engineer]
  description: Selects, processes and tests the metals, plastics and ceramics in products.
  soc: ["17-2131"]
  cip: ["14.1801", "14.2001", "40.1001", "14.3201"]
  study_fields: [Materials Engineering, Materials Science and Engineering, Metallurgical Engineering]
  education: bachelor
  interests: IRC
  keywords: [metals, plastics, materials]
  core: [Materials science, Mechanical behavior of materials, Thermodynamics of materials, Phase transformations, Materials characterization, Metallurgy, Polymer science, Ceramic materials, Materials processing, Electronic materials, Materials selection, Composite materials, Corrosion, Statics, Solid mechanics, Differential equations, Calculus, General chemistry, General physics]
- name: Semiconductor Process Engineer
  aliases: [microsystems engineer, nanosystems engineer, mems engineer, process integration engineer, lithography engineer, etch engineer, yield engineer, semiconductor engineer, semiconductor device engineer, nanotechnology engineer, thin film engineer]
  description: Develops the processes that make chips and other microscopic devices.
  soc: ["17-2199.06", "17-2199.09", "17-2131"]
  cip: ["14.1801", "14.1001", "14.0701", "15.1601"]
  study_fields: [Microelectronic Engineering, Materials Engineering, Electrical Engineering, Chemical Engineering]
  education: bachelor
  interests: IRC
  keywords: [chips, nanotechnology, cleanroom]
  core: [Semiconductor fabrication, Semiconductor devices, Electronic materials, Nanotechnology, MEMS, Thin film deposition, Materials characterization, Materials science, Design of experiments, Statistical process control, Condensed matter physics, Thermodynamics, Circuit analysis, Differential equations, Calculus, General chemistry, General physics]
- name: Optical Engineer
  aliases: [photonics engineer, laser engineer, electro-optical engineer, optomechanical engineer, lens designer, optical systems engineer]
  description: Designs lenses, lasers and fiber-optic systems.
  soc: ["17-2199.07"]
  cip: ["14.1003", "40.0807", "14.1201"]
  study_fields: [Optical Engineering, Optics, Electrical Engineering, Physics]
  education: bachelor
  interests: IRC
  keywords: [lasers, light, cameras, lenses]
  core: [Geometrical optics, Wave optics, Lasers, Photonics, Optical design, Optoelectronics, Optical communications, Fourier optics, Radiometry, Electromagnetism, Modern physics, Signals and systems, Circuit analysis, Linear algebra, Differential equations, Calculus, General physics]
- name: Energy Engineer
  aliases: [renewable energy engineer, solar engineer, solar energy systems engineer, wind energy engineer, energy efficiency engineer, solar design engineer, energy systems engineer, energy modeler]
  description: Designs solar, wind and energy-saving systems.
  soc: ["17-2199.03", "17-2199.11", "17-2199.10"]
  cip: ["14.4801", "14.1901", "14.1001"]
  study_fields: [Energy Engineering, Mechanical Engineering, Electrical Engineering]
  education: bachelor
  license: Professional Engineer (PE) license to sign off on public work
  interests: IRC
  keywords: [solar, wind, clean energy, climate, renewable energy, green energy]
  core: [Energy systems, Renewable energy, Solar energy, Wind energy, Energy efficiency, Thermodynamics, Heat transfer, Fluid mechanics, Power systems, Energy storage, HVAC design, Electric machines, Circuit analysis, Engineering economics, Differential equations, Calculus, General physics, General chemistry]
- name: Battery Engineer
  aliases: [fuel cell engineer, battery cell engineer, energy storage engineer, electrochemical engineer, battery systems engineer, battery test engineer]
  description: Develops and tests batteries and fuel cells.
  soc: ["17-2141.01", "17-2041"]
  cip: ["14.0701", "14.1801", "14.1901"]
  study_fields: [Chemical Engineering, Materials Engineering, Mechanical Engineering]
  education: bachelor
  interests: IRC
  keywords: [batteries, electric cars, hydrogen, clean energy]
  core: [Electrochemistry, Battery technology, Fuel cells, Materials science, Thermodynamics, Transport phenomena, Materials characterization, Heat transfer, Chemical kinetics, Circuit analysis, Design of experiments, Control systems, Differential equations, Calculus, General chemistry, General physics]
- name: Nuclear Engineer
  aliases: [reactor engineer, nuclear safety engineer, criticality safety engineer, nuclear design engineer, core design engineer]
  description: Designs and analyzes nuclear reactors and radiation systems.
  soc: ["17-2161"]
  cip: ["14.2301"]
  study_fields: [Nuclear Engineering]
  education: bachelor
  interests: IRC
  keywords: [nuclear power, reactors, radiation, fusion]
  core: [Reactor physics, Reactor thermal hydraulics, Radiation detection, Nuclear physics, Radiation safety, Nuclear materials, Nuclear fuel cycle, Nuclear safety, Thermodynamics, Heat transfer, Fluid mechanics, Materials science, Numerical analysis, Differential equations, Calculus, General physics, General chemistry]
- name: Petroleum Engineer
  aliases: [reservoir engineer, drilling engineer, completions engineer, oil and gas engineer, well engineer]
  description: Plans how to drill for and produce oil and gas.
  soc: ["17-2171"]
  cip: ["14.2501"]
  study_fields: [Petroleum Engineering]
  education: bachelor
  interests: IRC
  keywords: [oil, gas, drilling, energy]
  core: [Reservoir engineering, Drilling engineering, Petroleum production engineering, Formation evaluation, Petroleum geology, Fluid mechanics, Thermodynamics, Geology, Rock mechanics, Engineering economics, Statics, Solid mechanics, Numerical analysis, Differential equations, Calculus, General chemistry, General physics]
- name: Mining Engineer
  aliases: [mine engineer, mine planning engineer, mining safety engineer, mineral processing engineer, blasting engineer]
  description: Designs mines and plans how to extract minerals safely.
  soc: ["17-2151"]
  cip: ["14.2101", "14.3901"]
  study_fields: [Mining Engineering, Geological Engineering]
  education: bachelor
  license: Professional Engineer (PE) license to sign off on public work
  interests: RIC
  keywords: [mines, minerals, rocks]
  core: [Mine design, Rock mechanics, Mine ventilation, Mineral processing, Blasting, Geology, Mineralogy, Structural geology, Surveying, Engineering economics, Statics, Solid mechanics, Fluid mechanics, Differential equations, Calculus, General chemistry, General physics]
- name: Naval Architect
  aliases: [marine engineer, ocean engineer, ship designer, offshore engineer, subsea engineer]
  description: Designs ships, offshore structures and their machinery.
  soc: ["17-2121"]
  cip: ["14.2201", "14.2401"]
  study_fields: [Naval Architecture, Marine Engineering, Ocean Engineering]
  education: bachelor
  license: Professional Engineer (PE) license to sign off on public work
  interests: RIC
  keywords: [ships, boats, ocean, submarines]
  core: [Naval architecture, Marine hydrodynamics, Ship structures, Marine power systems, Fluid mechanics, Solid mechanics, Thermodynamics, Statics, Engineering dynamics, Mechanical vibrations, Materials science, Computer-aided design, Circuit analysis, Differential equations, Calculus, General physics]
- name: Agricultural Engineer
  aliases: [biosystems engineer, irrigation engineer, food engineer, bioresource engineer, biological systems engineer]
  description: Designs farm machinery, irrigation and food processing systems.
  soc: ["17-2021"]
  cip: ["14.0301", "14.4501"]
  study_fields: [Agricultural Engineering, Biosystems Engineering, Biological Systems Engineering]
  education: bachelor
  license: Professional Engineer (PE) license to sign off on public work
  interests: RIC
  keywords: [farms, tractors, irrigation, food]
  core: [Irrigation, Agricultural machinery, Soil and water engineering, Food processing, Agricultural structures, Engineering measurements, Fluid mechanics, Soil science, Thermodynamics, Statics, Solid mechanics, Engineering dynamics, Computer-aided design, Circuit analysis, Surveying, General biology, Differential equations, Calculus, General chemistry, General physics]
- name: Safety Engineer
  aliases: [health and safety engineer, product safety engineer, system safety engineer, ehs engineer, functional safety engineer]
  description: Designs equipment and procedures that prevent injuries and accidents.
  soc: ["17-2111"]
  cip: ["14.3501", "15.0703", "14.1401"]
  study_fields: [Safety Engineering, Industrial Engineering, Occupational Safety and Health]
  education: bachelor
  interests: IRC
  keywords: [safety, accidents, hazards]
  core: [System safety, Occupational safety, Human factors engineering, Industrial hygiene, Process safety, Fire protection engineering, Reliability engineering, Accident investigation, Engineering statistics, Statics, Solid mechanics, Fluid mechanics, Thermodynamics, Calculus, General chemistry, General physics]
- name: Fire Protection Engineer
  aliases: [fire-prevention and protection engineer, fire safety engineer, fire engineer, life safety engineer, fire sprinkler designer]
  description: Designs the sprinklers, alarms and exits that protect buildings from fire.
  soc: ["17-2111.02"]
  cip: ["14.9999", "14.1901", "43.0201"]
  study_fields: [Fire Protection Engineering, Mechanical Engineering]
  education: bachelor
  license: Professional Engineer (PE) license to sign off on public work
  interests: IRC
  keywords: [fire, safety, buildings]
  core: [Fire protection engineering, Fire behavior, Fire sprinkler systems, Fire alarm systems, Fire codes, Heat transfer, Fluid mechanics, Thermodynamics, Combustion, Building codes, Statics, Solid mechanics, Differential equations, Calculus, General chemistry, General physics]
- name: Engineering Manager
  aliases: [architectural and engineering manager, director of engineering, engineering director, chief engineer, vp of engineering, engineering project manager, engineering program manager]
  description: Leads engineering teams and projects, usually after years as an engineer.
  soc: ["11-9041"]
  cip: ["15.1501", "14.0101", "14.3501"]
  study_fields: [Engineering Management, Industrial Engineering, Engineering]
  education: bachelor
  interests: EIC
  keywords: [leadership, projects, technology]
  core: [Engineering management, Project management, Engineering economics, Systems engineering, Organizational behavior, Quality management systems, New product development, Operations management, Managerial accounting, Decision analysis, Engineering design, Engineering ethics, Engineering statistics, Statics, Calculus, General physics]
