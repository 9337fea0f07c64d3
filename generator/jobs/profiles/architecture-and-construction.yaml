field: Architecture and construction management
origin: model-written
careers:
- name: Architect
  aliases: [project architect, architectural designer, design architect, licensed architect, architectural associate, residential architect, building architect]
  description: Designs buildings and prepares the drawings from which they are built.
  soc: ["17-1011"]
  cip: ["04.0201", "04.0202", "04.0902"]
  study_fields: [Architecture]
  education: bachelor
  degree: Bachelor of Architecture (BArch) or Master of Architecture (MArch)
  license: license to practice architecture
  interests: AIR
  keywords: [buildings, design, houses, drawing, design buildings, design houses]
  core: [Architectural design, Architectural representation, Architectural history, Architectural structures, Building materials, Environmental control systems, Architectural practice, Architectural theory and criticism, Construction documents, Site planning, Building information modeling, Sustainable architecture, Design fundamentals, Urban design, Building codes, General physics]
- name: Landscape Architect
  aliases: [landscape architectural designer, landscape planner, park planner, park designer, landscape architecture associate]
  description: Designs parks, campuses, gardens and other outdoor places.
  soc: ["17-1012"]
  cip: ["04.0601"]
  study_fields: [Landscape Architecture]
  education: bachelor
  license: landscape architect license
  interests: AIR
  keywords: [parks, gardens, outdoors, design]
  core: [Landscape design studio, Site engineering, Planting design, Landscape architecture history, Site planning, Landscape construction, Plant identification, Architectural representation, Landscape ecology, Construction documents, Computer-aided design, Geographic information systems, Urban design, Architectural practice, Design fundamentals, Soil science]
- name: Urban Planner
  aliases: [urban and regional planner, city planner, regional planner, land use planner, community planner, town planner, zoning administrator, urban designer, planning technician, community development planner]
  description: Plans how a community's land, housing and transportation will develop.
  soc: ["19-3051"]
  cip: ["04.0301", "03.0206"]
  study_fields: [Urban and Regional Planning, City and Regional Planning, Urban Studies]
  education: master
  interests: IES
  keywords: [cities, housing, zoning, neighborhoods, design cities]
  core: [Urban planning, Land use planning, Planning history and theory, Planning methods, Planning law, Urban design, Geographic information systems, Transportation planning, Housing policy, Environmental planning, Community engagement, Urban economics, Community development, Urban studies, State and local government, Statistics]
- name: Transportation Planner
  aliases: [transit planner, mobility planner, active transportation planner, travel demand modeler]
  description: Studies how people travel and plans streets, transit and bikeways.
  soc: ["19-3099.01", "19-3051"]
  cip: ["04.0301", "14.0804"]
  study_fields: [Urban and Regional Planning, City and Regional Planning, Civil Engineering]
  education: bachelor
  interests: IEC
  keywords: [transit, bikes, traffic, cities]
  core: [Transportation planning, Travel demand modeling, Urban planning, Land use planning, Geographic information systems, Transportation engineering, Planning methods, Traffic engineering, Environmental impact assessment, Urban economics, Community engagement, Planning law, Urban design, Policy analysis, Statistics, Microeconomics]
- name: Construction Manager
  aliases: [construction project manager, construction superintendent, general contractor, site superintendent, construction scheduler, construction project coordinator, construction director, preconstruction manager]
  description: Plans building projects and manages their cost, schedule and crews.
  soc: ["11-9021"]
  cip: ["52.2001", "52.2002", "15.1001"]
  study_fields: [Construction Management, Construction Science, Construction Engineering Technology]
  education: bachelor
  interests: ERC
  keywords: [construction, buildings, job sites, contractor]
  core: [Construction project management, Cost estimating, Construction scheduling, Building materials, Construction contracts, Construction safety, Blueprint reading, Mechanical and electrical building systems, Construction equipment and methods, Building information modeling, Architectural structures, Surveying, Construction financial management, Soil mechanics, Financial accounting, Business law, General physics, Calculus]
- name: Cost Estimator
  aliases: [estimator, construction estimator, quantity surveyor, cost engineer, electrical estimator, preconstruction estimator]
  description: Works out what a construction or manufacturing project will cost.
  soc: ["13-1051"]
  cip: ["52.2001", "15.1001"]
  study_fields: [Construction Management, Construction Engineering Technology]
  education: bachelor
  interests: CER
  keywords: [bids, construction, numbers, budgets]
  core: [Cost estimating, Quantity takeoff, Blueprint reading, Building materials, Construction contracts, Construction scheduling, Construction equipment and methods, Mechanical and electrical building systems, Building information modeling, Construction project management, Construction financial management, Engineering economics, Spreadsheets, Financial accounting, Statistics, Microeconomics]
- name: Land Surveyor
  aliases: [surveyor, professional land surveyor, geomatics engineer, geodetic surveyor, geodesist, hydrographic surveyor, project surveyor]
  description: Measures and maps land and its legal boundaries.
  soc: ["17-1022", "17-1022.01"]
  cip: ["15.1102", "14.3801"]
  study_fields: [Surveying, Geomatics]
  education: bachelor
  license: professional land surveyor (PLS) license
  interests: RCI
  keywords: [maps, outdoors, property lines]
  core: [Surveying, Boundary surveying, Boundary law, Geodesy, Survey computations, Route surveying, Satellite navigation, Photogrammetry, Geographic information systems, Construction surveying, Civil drafting, Site design, Remote sensing, Statistics, Calculus, General physics]
