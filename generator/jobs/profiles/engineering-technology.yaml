field: Engineering technology and drafting
origin: model-written
careers:
- name: Electronics Technician
  aliases: [electronics engineering technician, electrical engineering technician, electronic technician, electrical engineering technologist, electronics test technician, rf technician, electronic engineering technician]
  description: Builds, tests and troubleshoots electronic circuits and equipment.
  soc: ["17-3023"]
  cip: ["15.0303", "15.0399", "15.1201"]
  study_fields: [Electronics Technology, Electrical Engineering Technology, Electronics]
  education: associate
  interests: RIC
  keywords: [circuits, electronics, soldering, gadgets]
  core: [DC circuits, AC circuits, Electronics, Digital logic, Analog circuit design, Microcontrollers, Electronic test equipment, Soldering, Electronics troubleshooting, Communication systems, Programmable logic controllers, Technical mathematics, General physics]
- name: Mechanical Engineering Technician
  aliases: [mechanical engineering technologist, engineering technician, mechanical test technician, automotive engineering technician, prototype technician, r&d technician]
  description: Builds and tests prototypes and machines for engineers.
  soc: ["17-3027", "17-3027.01"]
  cip: ["15.0805", "15.0803", "15.0000"]
  study_fields: [Mechanical Engineering Technology, Engineering Technology]
  education: associate
  interests: RIC
  keywords: [machines, prototypes, testing, hands on]
  core: [Computer-aided design, Manufacturing processes, Statics, Solid mechanics, Technical drawing, Materials science, Machine design, Fluid power, Machining, Geometric dimensioning and tolerancing, Metrology, Basic electricity, Technical mathematics, General physics]
- name: Civil Engineering Technician
  aliases: [civil engineering technologist, civil technician, construction materials technician, materials testing technician, soils technician, transportation engineering technician, civil engineering aide]
  description: Surveys sites, tests materials and prepares plans for civil engineers.
  soc: ["17-3022"]
  cip: ["15.0201", "15.1001"]
  study_fields: [Civil Engineering Technology, Engineering Technology]
  education: associate
  interests: RCI
  keywords: [roads, construction, outdoors]
  core: [Surveying, Civil drafting, Construction materials testing, Soil mechanics, Computer-aided design, Statics, Solid mechanics, Highway design, Hydraulic engineering, Cost estimating, Construction inspection, Geographic information systems, Trigonometry, General physics]
- name: Mechatronics Technician
  aliases: [electro-mechanical technician, electromechanical technician, automation technician, controls technician, plc technician, mechatronics technologist]
  description: Installs and troubleshoots automated machines with electrical, mechanical and computer parts.
  soc: ["17-3024"]
  cip: ["15.0407", "15.0403", "15.0406"]
  study_fields: [Mechatronics, Automation Technology, Electromechanical Technology]
  education: associate
  interests: RCI
  keywords: [automation, robots, factories, hands on]
  core: [Programmable logic controllers, Mechatronics, Industrial motor controls, Fluid power, DC circuits, AC circuits, Mechanical drives, Instrumentation, Industrial robotics, Industrial automation, Digital logic, Blueprint reading, Shop safety, Technical mathematics]
- name: Robotics Technician
  aliases: [robot technician, robot programmer, robotics maintenance technician, robot operator]
  description: Sets up, programs and repairs industrial robots.
  soc: ["17-3024.01"]
  cip: ["15.0405", "15.0407"]
  study_fields: [Robotics Technology, Automation Technology, Mechatronics]
  education: associate
  interests: RCI
  keywords: [robots, factories, automation]
  core: [Industrial robotics, Robotics, Programmable logic controllers, Machine vision inspection, Sensors, Industrial motor controls, Industrial automation, DC circuits, AC circuits, Fluid power, Mechanical drives, Programming, Technical mathematics]
- name: Industrial Engineering Technician
  aliases: [manufacturing engineering technician, industrial engineering technologist, manufacturing technologist, manufacturing technician, industrial technologist, continuous improvement technician]
  description: Studies and improves how work flows through a factory.
  soc: ["17-3026"]
  cip: ["15.0612", "15.0613"]
  study_fields: [Industrial Technology, Manufacturing Technology, Industrial Engineering Technology]
  education: associate
  interests: CRI
  keywords: [factories, efficiency, manufacturing]
  core: [Manufacturing processes, Lean manufacturing, Quality control, Work measurement, Production planning, Facility layout, Computer-aided design, Blueprint reading, Metrology, Computer-aided manufacturing, Industrial automation, Occupational safety, Statistics, Technical mathematics]
- name: Aerospace Technician
  aliases: [aerospace engineering technician, aerospace engineering and operations technician, spacecraft technician, launch technician, propulsion technician, flight test technician]
  description: Assembles and tests aircraft and spacecraft hardware.
  soc: ["17-3021"]
  cip: ["15.0801"]
  study_fields: [Aerospace Technology, Aerospace Engineering Technology]
  education: associate
  interests: RIC
  keywords: [rockets, space, airplanes, hands on]
  core: [Aerospace structures, Composites manufacturing, Blueprint reading, Engineering measurements, Fluid power, Basic electricity, Aerospace propulsion, Aerodynamics, Nondestructive testing, Manufacturing processes, Quality control, Computer-aided design, Technical mathematics, General physics]
- name: Environmental Engineering Technician
  aliases: [environmental engineering technologist, remediation technician, air quality technician, emissions technician]
  description: Runs and tests the equipment that controls and cleans up pollution.
  soc: ["17-3025"]
  cip: ["15.0507", "15.0506", "15.0508"]
  study_fields: [Environmental Engineering Technology, Environmental Technology]
  education: associate
  interests: RIC
  keywords: [pollution, cleanup, environment]
  core: [Environmental monitoring, Air pollution control, Wastewater engineering, Hazardous waste management, Environmental remediation, Water quality, Environmental compliance, Environmental science, Hydrology, Geographic information systems, General chemistry, Statistics, College algebra]
- name: Nanotechnology Technician
  aliases: [nanotechnology engineering technologist, microfabrication technician, nanotechnology engineering technician, nanofabrication technician, mems technician]
  description: Runs and maintains the cleanroom tools that make chips and nanoscale devices.
  soc: ["17-3026.01"]
  cip: ["15.1601", "15.0616"]
  study_fields: [Nanotechnology, Semiconductor Manufacturing Technology, Electronics Technology]
  education: associate
  interests: RIC
  keywords: [chips, cleanroom, nanotechnology]
  core: [Nanotechnology, Materials characterization, Semiconductor fabrication, Thin film deposition, Vacuum technology, Cleanroom practice, Materials science, Basic electricity, Statistical process control, General physics, General chemistry, Technical mathematics]
- name: Calibration Technician
  aliases: [metrology technician, metrologist, calibration technologist, calibration specialist, pmel technician]
  description: Checks and adjusts measuring instruments against standards.
  soc: ["17-3028"]
  cip: ["15.0404", "15.0702"]
  study_fields: [Metrology, Instrumentation Technology, Electronics Technology]
  education: associate
  interests: RCI
  keywords: [measuring, precision, instruments]
  core: [Calibration, Metrology, Instrumentation, Electronic test equipment, DC circuits, AC circuits, Electronics, Quality control, Geometric dimensioning and tolerancing, Statistics, Technical mathematics, General physics]
- name: Nondestructive Testing Technician
  aliases: [non-destructive testing specialist, ndt technician, ndt inspector, nde technician, industrial radiographer, ultrasonic testing technician]
  description: Finds hidden flaws in welds and parts with sound, X-rays and magnetism.
  soc: ["17-3029.01"]
  cip: ["41.0204", "15.0702"]
  study_fields: [Nondestructive Testing, Quality Control Technology]
  education: certificate
  interests: RCI
  keywords: [inspection, welds, x rays]
  core: [Nondestructive testing, Ultrasonic testing, Industrial radiography, Magnetic particle and penetrant testing, Eddy current testing, Weld inspection, Radiation safety, Metallurgy, Blueprint reading, Manufacturing processes, Quality control, Technical mathematics]
- name: Photonics Technician
  aliases: [optics technician, electro-optics technician, laser systems technician, precision optics technician]
  description: Builds, aligns and tests lasers and optical systems.
  soc: ["17-3029.08"]
  cip: ["15.0304"]
  study_fields: [Photonics Technology, Laser and Optics Technology]
  education: associate
  interests: RIC
  keywords: [lasers, light, lenses]
  core: [Photonics, Lasers, Geometrical optics, Wave optics, Optical communications, Optoelectronics, DC circuits, AC circuits, Electronics, Electronic test equipment, Metrology, Technical mathematics]
- name: Architectural Drafter
  aliases: [architectural and civil drafter, architectural technician, architectural technologist, bim technician, bim modeler, revit technician, bim coordinator, structural drafter, architectural draftsman]
  description: Turns architects' designs into construction drawings and building models.
  soc: ["17-3011"]
  cip: ["15.1303", "04.0901", "15.0101"]
  study_fields: [Architectural Drafting, Architectural Technology, Drafting]
  education: associate
  interests: RCA
  keywords: [blueprints, buildings, drawing, houses]
  core: [Architectural drafting, Building information modeling, Computer-aided design, Construction documents, Building materials, Building codes, Residential design, Blueprint reading, Architectural design, Architectural detailing, Architectural representation, Cost estimating, Technical mathematics]
- name: Civil Drafter
  aliases: [civil designer, civil cad technician, civil 3d designer, civil cad designer, survey drafter]
  description: Draws the plans for roads, sites and utilities.
  soc: ["17-3011"]
  cip: ["15.1304", "15.0201"]
  study_fields: [Civil Drafting, Drafting, Civil Engineering Technology]
  education: associate
  interests: RCI
  keywords: [blueprints, roads, maps, drawing]
  core: [Civil drafting, Civil 3D, Computer-aided design, Technical drawing, Surveying, Site design, Geographic information systems, Blueprint reading, Highway design, Descriptive geometry, Building materials, Trigonometry]
- name: Mechanical Drafter
  aliases: [drafter, draftsman, cad drafter, cad technician, cad designer, mechanical designer, cad operator, piping designer, design drafter]
  description: Makes the 3D models and detailed drawings from which parts are built.
  soc: ["17-3013"]
  cip: ["15.1306", "15.1302", "15.1301"]
  study_fields: [Drafting, Computer-Aided Design, Mechanical Drafting]
  education: associate
  interests: RCI
  keywords: [cad, blueprints, 3d modeling, drawing]
  core: [Technical drawing, Computer-aided design, Solid modeling, Geometric dimensioning and tolerancing, AutoCAD, Blueprint reading, Manufacturing processes, Descriptive geometry, Mechanical design, Sheet metal design, Additive manufacturing, Technical mathematics]
- name: Electrical Drafter
  aliases: [electrical and electronics drafter, electronics drafter, electrical designer, electrical cad technician]
  description: Draws wiring diagrams, schematics and circuit board layouts.
  soc: ["17-3012"]
  cip: ["15.1305", "15.1302"]
  study_fields: [Electrical Drafting, Drafting, Electronics Technology]
  education: associate
  interests: RCI
  keywords: [cad, wiring, circuit boards]
  core: [Electrical schematics, Computer-aided design, Technical drawing, PCB design, DC circuits, AC circuits, National Electrical Code, Building electrical design, Electronics, Blueprint reading, Building information modeling, Technical mathematics]
- name: PCB Designer
  aliases: [pcb layout designer, pcb layout engineer, printed circuit board designer, ecad designer]
  description: Lays out the printed circuit boards inside electronic products.
  soc: ["17-3012"]
  cip: ["15.1305", "15.0303", "14.1001"]
  study_fields: [Electronics Technology, Electrical Engineering]
  education: associate
  interests: RCI
  keywords: [circuit boards, electronics, gadgets]
  core: [PCB design, Electrical schematics, Signal integrity, Electromagnetic compatibility, Circuit analysis, Electronics, Digital logic, Transmission line theory, Design for manufacturing, Electronic test equipment, Power electronics, Thermal management, Computer-aided design]
- name: Survey Technician
  aliases: [surveying and mapping technician, surveying technician, survey party chief, survey crew chief, rodman, survey assistant, land survey technician]
  description: Takes field measurements and prepares maps under a licensed surveyor.
  soc: ["17-3031"]
  cip: ["15.1102"]
  study_fields: [Surveying Technology, Land Surveying, Geomatics]
  education: certificate
  interests: RC
  keywords: [outdoors, maps, measuring]
  core: [Surveying, Survey computations, Topographic surveying, Construction surveying, Satellite navigation, Civil drafting, Boundary surveying, Computer-aided design, Geographic information systems, Route surveying, Trigonometry, Photogrammetry]
- name: Semiconductor Technician
  aliases: [semiconductor processing technician, fab technician, wafer fabrication operator, cleanroom technician, semiconductor equipment technician]
  description: Runs and maintains the cleanroom equipment that makes computer chips.
  soc: ["51-9141"]
  cip: ["15.0616", "15.0303"]
  study_fields: [Semiconductor Manufacturing Technology, Electronics Technology]
  education: certificate
  interests: RC
  keywords: [chips, cleanroom, electronics, factory]
  core: [Semiconductor fabrication, Vacuum technology, DC circuits, AC circuits, Electronics, Cleanroom practice, Mechatronics, Statistical process control, Pneumatics, Chemical safety, General chemistry, Technical mathematics]
