field: Mechanics and repair
origin: model-written
careers:
- name: Automotive Technician
  aliases: [auto mechanic, car mechanic, automotive mechanic, auto technician, automotive service technician, lube technician, vehicle technician, vehicle mechanic]
  description: Diagnoses and repairs cars and light trucks.
  soc: ["49-3023", "49-2096"]
  cip: ["47.0604", "15.0803", "47.0614"]
  study_fields: [Automotive Technology]
  education: certificate
  interests: RIC
  keywords: [cars, engines, fixing, garage, fix cars, auto repair, mechanic]
  core: [Automotive electrical systems, Brake systems, Engine repair, Engine performance, Steering and suspension, Automatic transmission repair, Transmissions and drivetrains, Automotive air conditioning, Vehicle diagnostics, Vehicle emissions testing, Hybrid and electric vehicle service, Vehicle maintenance]
- name: Diesel Mechanic
  aliases: [diesel technician, truck mechanic, bus mechanic, fleet mechanic, heavy duty mechanic, fleet technician]
  description: Repairs trucks, buses and their diesel engines.
  soc: ["49-3031"]
  cip: ["47.0605", "47.0613"]
  study_fields: [Diesel Technology]
  education: certificate
  interests: RC
  keywords: [trucks, engines, diesel, fixing, fix trucks]
  core: [Diesel technology, Diesel fuel systems, Heavy-duty electrical systems, Air brake systems, Heavy-duty power trains, Fleet maintenance, Steering and suspension, Hydraulic systems, Vehicle diagnostics, Automotive air conditioning, Vehicle emissions testing, Welding]
- name: Heavy Equipment Mechanic
  aliases: [heavy equipment technician, farm equipment mechanic, mobile heavy equipment mechanic, tractor mechanic, agricultural equipment technician, forklift mechanic]
  description: Repairs construction and farm machinery.
  soc: ["49-3042", "49-3041"]
  cip: ["47.0302", "01.0205"]
  study_fields: [Heavy Equipment Technology, Diesel Technology, Agricultural Mechanics]
  education: certificate
  interests: RC
  keywords: [tractors, bulldozers, engines, fixing]
  core: [Heavy equipment repair, Hydraulic systems, Diesel technology, Heavy-duty power trains, Agricultural machinery, Heavy-duty electrical systems, Diesel fuel systems, Preventive maintenance, Welding, Automotive air conditioning]
- name: Auto Body Technician
  aliases: [collision repair technician, auto body repairer, automotive body repairer, automotive painter, body shop technician, collision technician]
  description: Repairs and repaints damaged vehicles.
  soc: ["49-3021", "49-3022"]
  cip: ["47.0603"]
  study_fields: [Collision Repair, Auto Body Technology]
  education: certificate
  interests: RC
  keywords: [cars, paint, dents, restoration]
  core: [Collision repair, Automotive refinishing, Structural collision repair, Collision estimating, Gas metal arc welding, Automotive plastics repair, Automotive electrical systems, Steering and suspension, Vehicle detailing]
- name: Motorcycle and Small Engine Mechanic
  aliases: [motorcycle mechanic, small engine mechanic, powersports technician, marine mechanic, motorboat mechanic, boat mechanic, motorcycle technician]
  description: Repairs motorcycles, boats and outdoor power equipment.
  soc: ["49-3052", "49-3051", "49-3053"]
  cip: ["47.0611", "47.0606", "47.0616"]
  study_fields: [Powersports Technology, Motorcycle Technology, Marine Technology]
  education: certificate
  interests: RC
  keywords: [motorcycles, boats, engines, fixing]
  core: [Small engine repair, Motorcycle repair, Marine engine maintenance, Fuel system service, Automotive electrical systems, Engine repair, Transmissions and drivetrains, Brake systems]
- name: Aircraft Mechanic
  aliases: [aviation maintenance technician, a&p mechanic, aircraft technician, airframe and powerplant mechanic, helicopter mechanic, aircraft maintenance technician, aviation inspector, airplane mechanic]
  description: Inspects and repairs airplanes and helicopters.
  soc: ["49-3011", "53-6051.01"]
  cip: ["47.0607", "47.0608"]
  study_fields: [Aviation Maintenance Technology]
  education: certificate
  license: Federal Aviation Administration (FAA) airframe and powerplant certificate
  interests: RCI
  keywords: [airplanes, jets, engines, fixing, fix airplanes]
  core: [Airframe repair, Aircraft engine maintenance, Aircraft systems, Aircraft turbine engines, Aircraft electrical systems, Aircraft materials and processes, Aircraft propellers, Aviation regulations, Avionics maintenance, Aircraft weight and balance, Principles of flight, Basic electricity]
- name: Avionics Technician
  aliases: [aircraft electrician, avionics installer, avionics mechanic, aviation electronics technician]
  description: Installs and repairs aircraft radios, instruments and wiring.
  soc: ["49-2091"]
  cip: ["47.0609"]
  study_fields: [Avionics, Aviation Maintenance Technology, Electronics Technology]
  education: associate
  interests: RIC
  keywords: [airplanes, electronics, radios, wiring]
  core: [Avionics maintenance, Aircraft electrical systems, DC circuits, AC circuits, Electronics, Digital logic, Radio equipment repair, Electronics troubleshooting, Aircraft systems, Soldering, Aviation regulations, Electronic test equipment]
- name: HVAC Technician
  aliases: [hvac mechanic, hvac installer, refrigeration technician, air conditioning technician, hvac service technician, refrigeration mechanic, heating technician, air conditioning mechanic, hvacr technician]
  description: Installs and repairs heating, cooling and refrigeration systems.
  soc: ["49-9021", "49-9099.01"]
  cip: ["47.0201", "15.0501"]
  study_fields: [HVAC, Air Conditioning and Refrigeration]
  education: certificate
  license: federal EPA Section 608 certification to handle refrigerants
  interests: RCI
  keywords: [air conditioning, heating, fixing, hands-on, ac, ac repair, furnaces]
  core: [Refrigeration, Air conditioning, Heating systems, HVAC electricity, Commercial refrigeration, Heat pump service, Building automation, Air distribution, HVAC load calculation, Refrigerant handling, Brazing, Hydronic heating]
- name: Industrial Maintenance Technician
  aliases: [industrial machinery mechanic, millwright, maintenance mechanic, industrial mechanic, machinery maintenance worker, plant mechanic]
  description: Installs, maintains and repairs factory machinery.
  soc: ["49-9041", "49-9043", "49-9044"]
  cip: ["47.0303", "15.0406"]
  study_fields: [Industrial Maintenance, Industrial Technology, Mechatronics]
  education: certificate
  interests: RCI
  keywords: [machines, factories, fixing, hands-on]
  core: [Mechanical drives, Fluid power, Basic electricity, Industrial motor controls, Programmable logic controllers, Pump and valve maintenance, Blueprint reading, Preventive maintenance, Shaft alignment, Welding, Machining, Rigging, Occupational safety]
- name: Building Maintenance Technician
  aliases: [maintenance technician, maintenance worker, handyman, facilities technician, maintenance and repair worker, apartment maintenance technician, appliance repair technician]
  description: Keeps a building's plumbing, wiring, appliances and fittings working.
  soc: ["49-9071", "49-9031"]
  cip: ["46.0401", "47.0106"]
  study_fields: [Facilities Maintenance, Building Maintenance, Construction Technology]
  education: high-school
  interests: RC
  keywords: [fixing, buildings, repairs, tools, fix things]
  core: [Building maintenance, Basic electricity, Plumbing, HVAC, Carpentry, Residential wiring, Appliance repair, Drywall and plastering, Painting and coating, Blueprint reading, Preventive maintenance, Occupational safety]
- name: Maintenance Supervisor
  aliases: [maintenance manager, maintenance foreman, maintenance planner, shop foreman, maintenance superintendent]
  description: Schedules and leads a crew of mechanics, usually after working as one.
  soc: ["49-1011"]
  cip: ["47.0303", "46.0401", "52.0205"]
  study_fields: [Industrial Maintenance, Industrial Technology]
  education: certificate
  interests: ECR
  keywords: [crews, repairs, machines, leading]
  core: [Maintenance planning, Preventive maintenance, Industrial maintenance, People management, Occupational safety, Condition monitoring, Basic electricity, Mechanical drives, Blueprint reading, Root cause analysis, Inventory management, Project management]
- name: Custodian
  aliases: [janitor, building cleaner, custodial worker, janitorial worker]
  description: Cleans buildings and makes minor repairs.
  soc: ["37-2011"]
  cip: ["19.0699", "46.0401"]
  study_fields: [Custodial Technology, Building Maintenance]
  education: high-school
  interests: RC
  keywords: [cleaning, buildings, schools]
  core: [Custodial work, Floor care, Building maintenance, Hazard communication, Occupational safety, Hand and power tools]
- name: Lineworker
  aliases: [lineman, power line installer, electrical power-line installer, powerline technician, electric distribution mechanic, cable splicer]
  description: Builds and repairs the lines that carry electric power.
  soc: ["49-9051"]
  cip: ["46.0303"]
  study_fields: [Electrical Lineworker, Powerline Technology]
  education: apprenticeship
  interests: RC
  keywords: [power lines, climbing, outdoors, storms]
  core: [Power line work, Pole climbing, Basic electricity, Transformer and switchgear maintenance, Underground electrical construction, Electrical safety, Rigging, Three-phase systems, Live-line work, Cable splicing, Commercial driving]
- name: Industrial Electronics Repairer
  aliases: [substation technician, relay technician, electric motor repairer, instrument mechanic, control and valve installer, signal maintainer, meter technician, substation electrician]
  description: Tests and repairs the motors, relays and controls of plants, utilities and railroads.
  soc: ["49-2094", "49-2095", "49-2092", "49-2093", "49-9012", "49-9097"]
  cip: ["47.0105", "15.0404", "47.0101"]
  study_fields: [Industrial Electronics, Electrical Technology, Instrumentation]
  education: associate
  interests: RIC
  keywords: [electronics, motors, utilities, fixing]
  core: [DC circuits, AC circuits, Industrial motor controls, Electronics, Electrical troubleshooting, Programmable logic controllers, Process instrumentation, Transformer and switchgear maintenance, Electric motor repair, Power system protection, Digital logic, Wiring diagrams, Electrical safety]
- name: Telecommunications Technician
  aliases: [telecom technician, fiber optic technician, cable technician, tower technician, fiber splicer, cable installer, radio technician, broadband technician]
  description: Installs and repairs phone, internet and wireless equipment.
  soc: ["49-2022", "49-2021", "49-9052"]
  cip: ["47.0103", "15.0305"]
  study_fields: [Telecommunications Technology, Electronics Technology]
  education: certificate
  interests: RC
  keywords: [internet, fiber, cell towers, cables]
  core: [Telecommunications installation, Fiber optic installation, Structured cabling, Computer networking, DC circuits, AC circuits, Electronics, Radio equipment repair, Wireless communications, Electronic test equipment, Electrical safety]
- name: Alarm Technician
  aliases: [fire alarm technician, security system installer, low voltage technician, alarm installer, security systems technician]
  description: Installs and services alarms, cameras and access controls.
  soc: ["49-2098"]
  cip: ["47.0110"]
  study_fields: [Electronic Systems Technology, Electrical Technology]
  education: certificate
  license: alarm installer license or registration
  interests: RC
  keywords: [alarms, cameras, security, wiring]
  core: [Alarm and low-voltage systems, Fire alarm systems, Security system installation, Basic electricity, National Electrical Code, Structured cabling, Wiring diagrams, Computer networking]
- name: Locksmith
  aliases: [safe technician, lock technician, safe repairer, automotive locksmith]
  description: Installs, opens and repairs locks and safes.
  soc: ["49-9094"]
  cip: ["47.0403"]
  study_fields: [Locksmithing]
  education: apprenticeship
  interests: RC
  keywords: [locks, keys, safes, doors]
  core: [Locksmithing, Security system installation, Door and window installation, Hand and power tools, Basic electricity, Alarm and low-voltage systems]
- name: Computer and Office Machine Repairer
  aliases: [computer repair technician, copier technician, atm technician, phone repair technician, printer technician, electronics repair technician]
  description: Repairs computers, printers and similar machines.
  soc: ["49-2011"]
  cip: ["47.0104", "47.0102"]
  study_fields: [Computer Repair, Electronics Technology]
  education: certificate
  interests: RCI
  keywords: [computers, phones, fixing, electronics]
  core: [Computer fundamentals, Electronics troubleshooting, DC circuits, Electronics, Digital logic, Soldering, Computer networking, Technical support, Electronic test equipment]
- name: Biomedical Equipment Technician
  aliases: [medical equipment repairer, bmet, biomedical technician, biomed technician, medical equipment technician]
  description: Tests and repairs hospital equipment.
  soc: ["49-9062"]
  cip: ["15.0401"]
  study_fields: [Biomedical Equipment Technology, Electronics Technology]
  education: associate
  interests: RIC
  keywords: [hospitals, electronics, fixing, machines]
  core: [Biomedical equipment maintenance, Biomedical instrumentation, DC circuits, AC circuits, Electronics, Digital logic, Electronics troubleshooting, Anatomy and physiology, Medical terminology, Computer networking, Calibration, Electrical safety]
- name: Wind Turbine Technician
  aliases: [wind technician, wind turbine service technician, wind tech, wind energy technician]
  description: Climbs, maintains and repairs wind turbines.
  soc: ["49-9081"]
  cip: ["15.1704", "47.0303"]
  study_fields: [Wind Energy Technology, Renewable Energy]
  education: certificate
  interests: RC
  keywords: [wind, clean energy, heights, outdoors]
  core: [Wind turbine maintenance, Basic electricity, Industrial motor controls, Hydraulic systems, Mechanical drives, Tower climbing, Programmable logic controllers, Electric machines, Renewable energy, Rigging, Electrical safety]
- name: Watch and Instrument Repairer
  aliases: [watchmaker, watch and clock repairer, camera repairer, clockmaker, watch technician]
  description: Repairs watches, cameras and other fine mechanisms.
  soc: ["49-9064", "49-9061", "49-9069"]
  cip: ["47.0408", "47.0402"]
  study_fields: [Watchmaking, Horology]
  education: certificate
  interests: RC
  keywords: [watches, clocks, cameras, fixing]
  core: [Watch and clock repair, Instrument repair, Precision measuring tools, Benchwork, Lathe operation, Electronics, Soldering]
- name: Musical Instrument Repairer
  aliases: [luthier, piano tuner, piano technician, guitar technician, band instrument repair technician]
  description: Builds, repairs and tunes musical instruments.
  soc: ["49-9063"]
  cip: ["47.0404"]
  study_fields: [Musical Instrument Repair]
  education: certificate
  interests: RA
  keywords: [guitars, pianos, music, fixing]
  core: [Musical instrument repair, Woodworking, Wood finishing, Acoustics, Brazing, Ear training, Music theory]
- name: Commercial Diver
  aliases: [underwater welder, salvage diver, dive technician, saturation diver]
  description: Inspects, builds and repairs structures under water.
  soc: ["49-9092"]
  cip: ["49.0304"]
  study_fields: [Commercial Diving, Marine Diving Technology]
  education: certificate
  interests: RI
  keywords: [diving, ocean, underwater, scuba]
  core: [Commercial diving, Rigging, Shielded metal arc welding, Thermal cutting, Seamanship, Nondestructive testing, First aid]
