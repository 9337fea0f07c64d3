field: Construction trades
origin: model-written
careers:
- name: Electrician
  aliases: [journeyman electrician, apprentice electrician, wireman, industrial electrician, electrical installer, electrician helper, electrical contractor, maintenance electrician]
  description: Installs and repairs the wiring and electrical equipment of buildings.
  soc: ["47-2111", "47-3013"]
  cip: ["46.0302", "46.0301"]
  study_fields: [Electrical Technology, Electrical Construction, Electrician Apprenticeship]
  education: apprenticeship
  license: journeyman electrician license
  interests: RCI
  keywords: [wiring, electricity, hands-on, construction, trades, trade school, wires, electrical work]
  core: [Basic electricity, National Electrical Code, Residential wiring, Commercial wiring, AC circuits, Industrial motor controls, Conduit installation, Wiring diagrams, Grounding and bonding, Transformer and switchgear maintenance, Electrical troubleshooting, Electrical safety, Programmable logic controllers, Technical mathematics]
- name: Plumber
  aliases: [journeyman plumber, apprentice plumber, plumbing technician, service plumber, plumbing contractor]
  description: Installs and repairs water, drain and gas pipes and fixtures.
  soc: ["47-2152", "47-3015"]
  cip: ["46.0503"]
  study_fields: [Plumbing, Plumbing Technology]
  education: apprenticeship
  license: journeyman plumber license
  interests: RC
  keywords: [pipes, water, hands-on, construction, trades, toilets]
  core: [Plumbing codes, "Drain, waste and vent systems", Water supply piping, Plumbing fixtures, Gas piping, Water heater service, Backflow prevention, Blueprint reading, Brazing, Hydronic heating, Technical mathematics, Construction safety]
- name: Pipefitter
  aliases: [steamfitter, pipe fitter, sprinkler fitter, boilermaker, gas fitter]
  description: Builds the pressure piping and boilers of plants and large buildings.
  soc: ["47-2152", "47-2011"]
  cip: ["46.0502", "48.0801"]
  study_fields: [Pipefitting, Steamfitting]
  education: apprenticeship
  interests: RC
  keywords: [pipes, welding, refineries, steam]
  core: [Pipefitting, Steam piping, Pipe welding, Blueprint reading, Rigging, Thermal cutting, Hydronic heating, Shielded metal arc welding, Fire sprinkler systems, Pump and valve maintenance, Technical mathematics, Construction safety]
- name: Carpenter
  aliases: [framer, finish carpenter, apprentice carpenter, remodeler, framing carpenter]
  description: Builds and repairs the frames, forms and trim of buildings.
  soc: ["47-2031", "47-3012"]
  cip: ["46.0201", "46.0415"]
  study_fields: [Carpentry, Construction Technology]
  education: apprenticeship
  interests: RC
  keywords: [wood, building, houses, tools, build houses, build things, work with my hands, woodworking]
  core: [Building framing, Roof framing, Finish carpentry, Blueprint reading, Concrete formwork, Exterior finishing, Hand and power tools, Construction site layout, Building codes, Cost estimating, Construction safety, Technical mathematics]
- name: Construction Supervisor
  aliases: [construction foreman, general foreman, site foreman, construction crew leader, trades supervisor]
  description: Directs a trade crew on a building site, usually after years in the trade.
  soc: ["47-1011"]
  cip: ["46.0412", "46.0415"]
  study_fields: [Construction Technology, Construction Management]
  education: apprenticeship
  interests: ERC
  keywords: [construction, crews, building, job site]
  core: [Construction site supervision, Blueprint reading, Building construction, Construction safety, Construction scheduling, Cost estimating, Building codes, Building materials, Construction site layout, Construction contracts, Construction management, Technical mathematics]
- name: Construction Laborer
  aliases: [construction worker, construction helper, highway maintenance worker, road worker, pipelayer]
  description: Prepares sites and does the physical work of building and road projects.
  soc: ["47-2061", "47-4051", "47-2151"]
  cip: ["46.0000", "46.0415"]
  study_fields: [Construction Technology, Building Trades]
  education: high-school
  interests: RC
  keywords: [construction, outdoors, roads, hands-on]
  core: [Building construction, Construction safety, Hand and power tools, Blueprint reading, Concrete work, Excavation and trenching, Construction site layout, Technical mathematics]
- name: Mason
  aliases: [bricklayer, brickmason, stonemason, cement mason, concrete finisher, tile setter]
  description: Builds with brick, block, stone, tile and concrete.
  soc: ["47-2021", "47-2022", "47-2051", "47-2044"]
  cip: ["46.0101", "46.0402"]
  study_fields: [Masonry, Construction Technology]
  education: apprenticeship
  interests: RC
  keywords: [brick, stone, concrete, building]
  core: [Masonry, Concrete work, Concrete finishing, Tile setting, Blueprint reading, Construction site layout, Building materials, Construction safety, Technical mathematics]
- name: Ironworker
  aliases: [iron worker, structural steel worker, steel erector, rebar worker, rigger]
  description: Raises and connects the steel of buildings and bridges.
  soc: ["47-2221", "47-2171", "49-9096"]
  cip: ["48.0509", "48.0511"]
  study_fields: [Ironworking, Welding]
  education: apprenticeship
  interests: RC
  keywords: [steel, heights, bridges, skyscrapers]
  core: [Ironwork, Rigging, Structural welding, Reinforcing steel placement, Blueprint reading, Shielded metal arc welding, Thermal cutting, Flux-cored arc welding, Construction safety, Technical mathematics]
- name: Sheet Metal Worker
  aliases: [sheet metal mechanic, duct installer, sheet metal fabricator, tinsmith]
  description: Makes and installs ducts and other products of thin metal.
  soc: ["47-2211"]
  cip: ["48.0506"]
  study_fields: [Sheet Metal, Metal Fabrication]
  education: apprenticeship
  interests: RC
  keywords: [metal, ducts, hands-on, construction]
  core: [Sheet metal work, Layout and fit-up, Duct fabrication, Blueprint reading, Air distribution, Press brake operation, Gas metal arc welding, HVAC testing and balancing, Technical mathematics, Construction safety]
- name: Roofer
  aliases: [roofing installer, roofing technician, roofing contractor, shingler]
  description: Installs and repairs roofs.
  soc: ["47-2181"]
  cip: ["46.0410"]
  study_fields: [Roofing, Construction Technology]
  education: apprenticeship
  interests: RC
  keywords: [roofs, heights, outdoors, houses]
  core: [Roofing, Waterproofing, Construction safety, Roof framing, Blueprint reading, Sheet metal work, Technical mathematics]
- name: Construction Painter
  aliases: [painter, house painter, industrial painter, drywall finisher, drywall installer, plasterer]
  description: Prepares and finishes walls and other surfaces.
  soc: ["47-2141", "47-2081", "47-2082", "47-2161"]
  cip: ["46.0408", "46.0404"]
  study_fields: [Painting and Decorating, Construction Technology]
  education: apprenticeship
  interests: RC
  keywords: [paint, walls, houses, remodeling]
  core: [Painting and coating, Drywall and plastering, Spray painting, Protective coatings, Wood finishing, Blueprint reading, Construction safety]
- name: Heavy Equipment Operator
  aliases: [operating engineer, excavator operator, construction equipment operator, bulldozer operator, backhoe operator, crane operator]
  description: Runs excavators, bulldozers and cranes on construction sites.
  soc: ["47-2073", "53-7021", "47-2071"]
  cip: ["49.0202", "49.0206"]
  study_fields: [Heavy Equipment Operation]
  education: apprenticeship
  license: crane operator certification to run cranes
  interests: RC
  keywords: [bulldozers, cranes, digging, machines]
  core: [Heavy equipment operation, Excavation and trenching, Grading and backfilling, Construction site layout, Crane operation, Rigging, Blueprint reading, Preventive maintenance, Construction safety]
- name: Solar Installer
  aliases: [solar photovoltaic installer, pv installer, solar technician, solar panel installer, solar thermal installer, solar energy installation manager]
  description: Installs and services solar power systems.
  soc: ["47-2231", "47-2152.04", "47-1011.03"]
  cip: ["15.1703", "15.1701"]
  study_fields: [Solar Technology, Renewable Energy, Electrical Technology]
  education: certificate
  interests: RC
  keywords: [solar, clean energy, roofs, outdoors, solar panels]
  core: [Solar installation, Basic electricity, Photovoltaic system design, National Electrical Code, Residential wiring, Renewable energy, Battery maintenance, Electrical troubleshooting, Blueprint reading, Construction safety]
- name: Building Inspector
  aliases: [construction inspector, home inspector, plans examiner, code inspector, electrical inspector, plumbing inspector, building official]
  description: Checks that buildings and their plans meet safety codes.
  soc: ["47-4011"]
  cip: ["46.0403"]
  study_fields: [Building Inspection Technology, Construction Technology]
  education: certificate
  license: building inspector license or certification
  interests: RCI
  keywords: [codes, houses, safety, construction]
  core: [Building inspection, Building codes, Plan checking, Blueprint reading, Electrical inspection, Plumbing codes, Mechanical code inspection, Building construction, Accessibility codes, Fire codes, Construction inspection, Building materials]
- name: Energy Auditor
  aliases: [home energy rater, weatherization technician, building performance analyst, weatherization installer, insulation installer]
  description: Finds where buildings waste energy and how to fix it.
  soc: ["47-4011.01", "47-4099.03", "47-2131"]
  cip: ["15.1701", "46.0414"]
  study_fields: [Energy Management, Building Science]
  education: certificate
  interests: CRI
  keywords: [energy, insulation, houses, green]
  core: [Energy auditing, Weatherization, Building envelope, HVAC, HVAC load calculation, Building construction, Indoor air quality, Basic electricity, Building automation, Blueprint reading]
- name: Elevator Mechanic
  aliases: [elevator installer, elevator technician, elevator constructor, escalator mechanic]
  description: Installs and repairs elevators and escalators.
  soc: ["47-4021"]
  cip: ["47.0303"]
  study_fields: [Elevator Technology, Electrical Technology]
  education: apprenticeship
  license: elevator mechanic license
  interests: RCI
  keywords: [elevators, machines, wiring, hands-on]
  core: [Elevator maintenance, Basic electricity, Industrial motor controls, Wiring diagrams, Hydraulic systems, Electronics, Mechanical drives, Rigging, Electrical troubleshooting, National Electrical Code, Construction safety]
- name: Hazardous Materials Removal Worker
  aliases: [hazmat technician, asbestos abatement worker, abatement technician, mold remediation technician]
  description: Removes asbestos, lead and other dangerous materials safely.
  soc: ["47-4041"]
  cip: ["15.0508"]
  study_fields: [Hazardous Materials Technology, Environmental Technology]
  education: high-school
  license: license for asbestos and lead work
  interests: RC
  keywords: [cleanup, asbestos, toxic waste, safety]
  core: [Hazardous materials handling, Asbestos and lead abatement, Hazardous spill response, Hazardous waste management, Respiratory protection, OSHA regulations, Environmental remediation]
