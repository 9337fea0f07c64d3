field: Manufacturing and utilities
origin: model-written
careers:
- name: Welder
  aliases: [welding technician, mig welder, tig welder, pipe welder, welder fabricator, structural welder, metal fabricator, welding inspector]
  description: Joins and cuts metal for structures, pipes and machines.
  soc: ["51-4121", "51-4122", "51-2041"]
  cip: ["48.0508", "15.0614"]
  study_fields: [Welding Technology, Welding]
  education: certificate
  interests: RC
  keywords: [metal, welding, hands-on, fabrication, mig, tig, work with my hands]
  core: [Shielded metal arc welding, Gas metal arc welding, Gas tungsten arc welding, Flux-cored arc welding, Welding blueprint reading, Oxyacetylene welding, Thermal cutting, Metal fabrication, Pipe welding, Welding metallurgy, Weld inspection, Technical mathematics]
- name: Machinist
  aliases: [cnc machinist, cnc operator, manual machinist, lathe operator, cnc machine operator, cnc setter, mill operator]
  description: Cuts precise metal parts on manual and computer-controlled machines.
  soc: ["51-4041", "51-9161", "51-4034", "51-4035"]
  cip: ["48.0501", "48.0503", "48.0510"]
  study_fields: [Machine Tool Technology, Machining, Manufacturing Technology]
  education: certificate
  interests: RCI
  keywords: [metal, machines, precision, parts, cnc, lathe]
  core: [Machining, Lathe operation, Milling, CNC machining, Machine blueprint reading, Precision measuring tools, CNC programming, Geometric dimensioning and tolerancing, Computer-aided manufacturing, Precision grinding, Technical mathematics, Shop safety]
- name: CNC Programmer
  aliases: [cam programmer, nc programmer, numerical control programmer, computer numerically controlled tool programmer]
  description: Writes the programs that guide automated machine tools.
  soc: ["51-9162"]
  cip: ["48.0510", "48.0501"]
  study_fields: [CNC Technology, Machine Tool Technology, Manufacturing Technology]
  education: certificate
  interests: CRI
  keywords: [machines, cad, precision, parts]
  core: [CNC programming, Computer-aided manufacturing, Multi-axis machining, CNC machining, Solid modeling, Geometric dimensioning and tolerancing, Tooling and fixture design, Machine blueprint reading, Machining, Cutting tool selection, Metrology, Technical mathematics]
- name: Tool and Die Maker
  aliases: [toolmaker, die maker, mold maker, model maker, metal patternmaker]
  description: Makes the dies, molds and fixtures used in mass production.
  soc: ["51-4111", "51-4061", "51-4062"]
  cip: ["48.0507"]
  study_fields: [Tool and Die Technology, Machine Tool Technology]
  education: apprenticeship
  interests: RCI
  keywords: [metal, molds, precision, tools]
  core: [Tool and die making, Tooling and fixture design, Precision grinding, Mold design, Electrical discharge machining, Machining, CNC machining, Machine blueprint reading, Heat treatment, Geometric dimensioning and tolerancing, Solid modeling, Technical mathematics]
- name: Blacksmith
  aliases: [bladesmith, ornamental ironworker, forge worker, artist blacksmith]
  description: Forges hot metal into tools, hardware and art.
  soc: ["51-4199", "51-4022", "27-1012"]
  cip: ["48.0511", "50.0713"]
  study_fields: [Blacksmithing, Metal Arts, Welding]
  education: apprenticeship
  interests: RA
  keywords: [forge, knives, metal, swords]
  core: [Blacksmithing, Metal fabrication, Heat treatment, Welding metallurgy, Oxyacetylene welding, Gas metal arc welding, Metal finishing, Three-dimensional design]
- name: Jeweler
  aliases: [goldsmith, bench jeweler, jewelry designer, silversmith, gemologist, diamond grader]
  description: Designs, makes and repairs jewelry and grades gems.
  soc: ["51-9071", "51-9071.06"]
  cip: ["50.0713", "47.0408"]
  study_fields: [Jewelry and Metals, Metal Arts]
  education: certificate
  interests: RA
  keywords: [jewelry, gems, gold, rings]
  core: [Jewelry making, Stone setting, Gemology, Metal casting, Metal finishing, Three-dimensional design, Drawing, Computer-aided design]
- name: Cabinetmaker
  aliases: [woodworker, furniture maker, cabinet maker, bench carpenter, wood patternmaker, millwork technician]
  description: Builds cabinets, furniture and other fine woodwork.
  soc: ["51-7011", "51-7031", "51-7032", "51-7021"]
  cip: ["48.0703", "48.0701", "48.0702"]
  study_fields: [Cabinetmaking, Woodworking]
  education: certificate
  interests: RAC
  keywords: [wood, furniture, crafts, tools, woodworking]
  core: [Woodworking, Cabinetmaking, Furniture design, Wood finishing, Hand and power tools, Blueprint reading, CNC machining, Finish carpentry, Shop safety]
- name: Tailor
  aliases: [seamstress, dressmaker, apparel patternmaker, alterations specialist, custom sewer, pattern maker]
  description: Makes patterns and sews and alters clothing to fit.
  soc: ["51-6052", "51-6092"]
  cip: ["19.0902", "50.0407"]
  study_fields: [Fashion, Apparel Construction]
  education: certificate
  interests: RA
  keywords: [sewing, clothes, fabric, fashion]
  core: [Sewing, Tailoring and alterations, Patternmaking, Fashion draping, Textiles, Technical apparel design, Fashion design]
- name: Production Technician
  aliases: [assembler, production worker, machine operator, manufacturing operator, production operator, factory worker, manufacturing associate, production associate]
  description: Runs machines and assembles products in a factory.
  soc: ["51-2092", "51-2022", "51-2023", "51-4081", "51-9111"]
  cip: ["15.0613", "15.0612"]
  study_fields: [Manufacturing Technology, Industrial Technology]
  education: high-school
  interests: RC
  keywords: [factory, assembly, machines, hands-on]
  core: [Manufacturing processes, Occupational safety, Machine blueprint reading, Precision measuring tools, Quality control, Lean manufacturing, Preventive maintenance, Basic electricity, Technical mathematics]
- name: Production Supervisor
  aliases: [manufacturing supervisor, production lead, production foreman, factory supervisor, assembly supervisor]
  description: Leads a factory shift and answers for its output, quality and safety.
  soc: ["51-1011"]
  cip: ["52.0205", "15.0612", "15.0613"]
  study_fields: [Industrial Technology, Manufacturing Technology, Operations Management]
  education: associate
  interests: ECR
  keywords: [factory, teams, leading, manufacturing]
  core: [Production supervision, Lean manufacturing, Manufacturing processes, Quality control, Production planning, Occupational safety, Operations management, People management, Statistical process control, Inventory management, Six Sigma, Machine blueprint reading]
- name: Quality Inspector
  aliases: [quality control inspector, qc inspector, cmm operator, mechanical inspector, receiving inspector, quality assurance inspector, quality technician, quality control technician]
  description: Measures and tests products against their specifications.
  soc: ["51-9061"]
  cip: ["15.0702"]
  study_fields: [Quality Technology, Manufacturing Technology]
  education: certificate
  interests: CR
  keywords: [measuring, testing, factory, precision]
  core: [Quality inspection, Metrology, Machine blueprint reading, Geometric dimensioning and tolerancing, Coordinate measuring machines, Statistical process control, Quality control, Quality management systems, Manufacturing processes, Technical mathematics]
- name: Printing Technician
  aliases: [press operator, printing press operator, prepress technician, print production specialist, screen printer, bindery operator]
  description: Prepares files and runs presses for printed products.
  soc: ["51-5112", "51-5111", "51-5113"]
  cip: ["10.0305", "10.0307", "10.0301"]
  study_fields: [Graphic Communication, Printing Technology]
  education: certificate
  interests: RC
  keywords: [printing, ink, packaging, t-shirts]
  core: [Print production, Printing press operation, Color management, Page layout, Screen printing, Vector graphics, Photo editing, Typography, Product packaging design, Quality control]
- name: Water Treatment Operator
  aliases: [wastewater operator, water operator, wastewater treatment operator, water treatment plant operator, wastewater treatment plant operator, water distribution operator, water utility worker]
  description: Runs the plants that make water safe to drink or release.
  soc: ["51-8031"]
  cip: ["15.0506"]
  study_fields: [Water and Wastewater Technology, Water Technology]
  education: certificate
  license: water or wastewater operator license
  interests: RC
  keywords: [water, utilities, environment, city jobs]
  core: [Water treatment operations, Wastewater plant operations, Water distribution, Waterworks mathematics, Water quality, Sewer maintenance, Pump station operation, Water disinfection, Drinking water regulations, Activated sludge operation, Process instrumentation]
- name: Power Plant Operator
  aliases: [power plant technician, nuclear power reactor operator, reactor operator, power dispatcher, hydroelectric plant technician, steam plant operator, electric system operator]
  description: Controls the equipment that generates and dispatches electricity.
  soc: ["51-8013", "51-8011", "51-8012", "51-8013.04", "51-8013.03"]
  cip: ["15.1702", "41.0205"]
  study_fields: [Power Plant Technology, Energy Technology]
  education: certificate
  license: federal Nuclear Regulatory Commission license to operate a reactor
  interests: RC
  keywords: [electricity, energy, nuclear, utilities]
  core: [Power plant operation, Power generation, Boiler operation, Turbine maintenance, Basic electricity, Process instrumentation, Electric system operation, Pump and valve maintenance, Boiler water treatment, Three-phase systems, Occupational safety, Technical mathematics]
- name: Stationary Engineer
  aliases: [boiler operator, building engineer, building operating engineer, boiler technician]
  description: Runs the boilers and chillers of large buildings.
  soc: ["51-8021"]
  cip: ["47.0201", "46.0401"]
  study_fields: [Stationary Engineering, Facilities Maintenance, HVAC]
  education: apprenticeship
  interests: RC
  keywords: [boilers, buildings, steam, machines]
  core: [Boiler operation, Chiller plant operation, Refrigeration, Boiler water treatment, Building automation, Basic electricity, Air conditioning, Pump and valve maintenance, Steam piping, Industrial motor controls, Preventive maintenance]
- name: Process Operator
  aliases: [chemical plant operator, refinery operator, chemical operator, gas plant operator, chemical equipment operator]
  description: Monitors and adjusts the units of a refinery or chemical plant.
  soc: ["51-8091", "51-8093", "51-8092", "51-9011"]
  cip: ["41.0303", "15.0903"]
  study_fields: [Process Technology]
  education: associate
  interests: RC
  keywords: [refinery, oil, chemicals, plant]
  core: [Process technology, Process plant equipment, Process instrumentation, Process plant operations, Process troubleshooting, Occupational safety, Statistical process control, General chemistry, Hazardous materials handling, Technical mathematics]
- name: Medical Appliance Technician
  aliases: [orthotic technician, prosthetic technician, orthotic and prosthetic technician, prosthetics fabricator]
  description: Builds and repairs braces and artificial limbs.
  soc: ["51-9082"]
  cip: ["51.2307"]
  study_fields: [Orthotic and Prosthetic Technology]
  education: certificate
  interests: RIC
  keywords: [prosthetics, braces, hands-on, health]
  core: [Orthotic and prosthetic fabrication, Anatomy and physiology, Medical terminology, Biomechanics, Hand and power tools, Computer-aided design, Additive manufacturing]
