field: Civil and environmental engineering
origin: model-written
skills:
- name: Civil engineering
  description: Designing and maintaining roads, bridges, buildings and waterworks.
  aliases: [civil infrastructure, civil design, civil works]
  roles: [civil engineer, civil engineering technician, civil engineering associate, civil designer]
- name: Structural engineering
  description: Making buildings and bridges stand up safely.
  aliases: [design of structures, structural design]
  in_context: [structural systems]
  roles: [structural engineer, structural designer, structural engineering associate]
  broader: [Civil engineering]
  requires: [Solid mechanics]
- name: Structural analysis
  description: Finding the forces and deflections in frames and trusses.
  aliases: [structural calculations, indeterminate structures, influence lines, theory of structures]
  roles: [structural engineer]
  broader: [Structural engineering]
  requires: [Solid mechanics]
- name: Structural loads
  description: Estimating the weight, wind and snow a structure must bear.
  aliases: [ASCE 7, live loads, dead loads, lateral loads, LRFD]
  broader: [Structural engineering]
  requires: [Statics]
- name: Steel design
  description: Sizing steel beams, columns and connections.
  aliases: [structural steel design, steel structures, AISC, metal structures]
  broader: [Structural engineering]
  requires: [Structural analysis]
- name: Steel connection design
  description: Detailing the bolts and welds that join steel members.
  aliases: [steel connections, steel detailing, Tekla]
  roles: [steel detailer]
  broader: [Steel design]
  requires: [Steel design]
- name: Reinforced concrete design
  description: Sizing concrete members and the steel within them.
  aliases: [reinforced concrete, concrete design, concrete structures, ACI 318]
  broader: [Structural engineering]
  requires: [Structural analysis]
- name: Prestressed concrete
  description: Concrete strengthened by tensioned steel tendons.
  aliases: [post-tensioned, post-tensioning, precast concrete]
  broader: [Reinforced concrete design]
  requires: [Reinforced concrete design]
- name: Timber design
  description: Sizing wood members and their connections.
  aliases: [wood design, wood structures, timber structures, mass timber]
  broader: [Structural engineering]
  requires: [Structural analysis]
- name: Masonry design
  description: Designing load-bearing walls of brick and block.
  aliases: [masonry structures, reinforced masonry]
  broader: [Structural engineering]
  requires: [Structural analysis]
- name: Structural dynamics
  description: How structures respond to loads that change quickly.
  aliases: [dynamics of structures, response spectra, blast loading]
  broader: [Structural engineering]
  requires: [Structural analysis, Engineering dynamics]
- name: Earthquake engineering
  description: Designing structures to survive ground shaking.
  aliases: [seismic design, seismic analysis, earthquake-resistant design, base isolation]
  broader: [Structural engineering]
  requires: [Structural dynamics]
- name: Bridge engineering
  description: Designing, rating and repairing bridges.
  aliases: [bridge design, bridge inspection, load rating, bridge structures]
  roles: [bridge engineer]
  broader: [Structural engineering]
  requires: [Structural analysis]
- name: Structural condition assessment
  description: Inspecting and monitoring structures for damage.
  aliases: [structural health monitoring, structural inspection, structural assessment, forensic engineering]
  broader: [Structural engineering]
  requires: [Structural analysis]
- name: Structural reliability
  description: Estimating the chance that a structure will fail.
  aliases: [reliability-based design, performance-based design, fragility curves]
  broader: [Structural engineering]
  requires: [Structural analysis, Probability distributions]
- name: Structural retrofit
  description: Strengthening and repairing existing structures.
  aliases: [seismic retrofit, structural rehabilitation, structural repair design]
  broader: [Structural engineering]
  requires: [Reinforced concrete design, Steel design]
- name: Wind engineering
  description: Predicting how wind loads and moves structures.
  aliases: [wind loads]
  broader: [Structural engineering]
  requires: [Structural analysis, Fluid mechanics]
- name: Structural analysis software
  description: Programs that model building frames and bridges.
  kind: tool
  aliases: [SAP2000, ETABS, STAAD, RISA, RAM Structural]
  broader: [Structural analysis]
  requires: [Structural analysis]
- name: Matrix structural analysis
  description: Solving whole frames by assembling member stiffnesses.
  aliases: [stiffness method, matrix analysis of structures]
  broader: [Structural analysis]
  requires: [Structural analysis, Matrices]
- name: Civil engineering materials
  description: How concrete, asphalt, steel and wood behave in service.
  aliases: [materials for civil engineers, construction materials engineering]
  broader: [Civil engineering]
  requires: [Solid mechanics]
- name: Concrete technology
  description: Proportioning concrete for strength and long life.
  aliases: [concrete mix design, cementitious materials, portland cement, concrete materials, admixtures]
  broader: [Civil engineering materials]
  requires: [General chemistry]
- name: Asphalt technology
  description: Designing and testing the mixes that pave roads.
  aliases: [asphalt materials, bituminous materials, Superpave, asphalt binders]
  broader: [Civil engineering materials]
  requires: [Civil engineering materials]
- name: Construction materials testing
  description: Checking soil, concrete and asphalt against specifications.
  aliases: [concrete testing, compaction testing, slump test, nuclear density gauge, asphalt testing]
  in_context: [materials testing]
  roles: [materials testing technician]
  broader: [Civil engineering]
- name: Geotechnical engineering
  description: Designing with the soil and rock beneath structures.
  aliases: [geotechnical, geotechnics, soils engineering]
  roles: [geotechnical engineer, soils engineer]
  broader: [Civil engineering]
  requires: [Solid mechanics]
- name: Soil mechanics
  description: How soil carries load, settles and drains.
  aliases: [effective stress, soil consolidation, soil shear strength, soil compaction, soils and foundations, geotechnical engineering laboratory]
  broader: [Geotechnical engineering]
  requires: [Solid mechanics, Fluid statics]
- name: Seepage analysis
  description: Predicting how water flows through soil and under structures.
  aliases: [flow nets]
  in_context: [seepage]
  broader: [Soil mechanics]
  requires: [Fluid mechanics]
- name: Foundation engineering
  description: Designing the footings and piles that hold structures up.
  aliases: [foundation design, shallow foundations, bearing capacity]
  broader: [Geotechnical engineering]
  requires: [Soil mechanics]
- name: Deep foundations
  description: Piles and shafts that carry load to firm ground.
  aliases: [pile foundations, drilled shafts, driven piles]
  broader: [Foundation engineering]
  requires: [Soil mechanics]
- name: Earth retaining structures
  description: Walls and supports that hold back soil.
  aliases: [retaining walls, lateral earth pressure, retaining structures, excavation support]
  broader: [Geotechnical engineering]
  requires: [Soil mechanics]
- name: Slope stability
  description: Judging whether hillsides and embankments will slide.
  aliases: [embankments]
  broader: [Geotechnical engineering]
  requires: [Soil mechanics]
- name: Subsurface investigation
  description: Drilling and testing the ground before design.
  aliases: [soil borings, geotechnical investigations, subsurface exploration, cone penetration]
  broader: [Geotechnical engineering]
  requires: [Soil mechanics]
- name: Rock mechanics
  description: How rock deforms and breaks around excavations.
  aliases: [geomechanics, rock engineering]
  broader: [Geotechnical engineering]
  requires: [Solid mechanics]
- name: Soil testing for construction
  description: Classifying soil and measuring its strength in the laboratory.
  aliases: [Atterberg limits, triaxial tests, Proctor test, sieve analysis]
  broader: [Geotechnical engineering]
  requires: [Soil mechanics]
- name: Soil dynamics
  description: How the ground responds to earthquakes and vibration.
  aliases: [soil liquefaction, soil-structure interaction, site response analysis, geotechnical earthquake engineering]
  in_context: [liquefaction]
  broader: [Geotechnical engineering]
  requires: [Soil mechanics, Engineering dynamics]
- name: Ground improvement
  description: Making weak soil fit to build on.
  aliases: [geosynthetics, soil stabilization, geotextiles]
  broader: [Geotechnical engineering]
  requires: [Soil mechanics]
- name: Tunnel engineering
  description: Designing and supporting passages underground.
  aliases: [tunnel design, tunnel boring, underground structures]
  roles: [tunnel engineer]
  broader: [Geotechnical engineering]
  requires: [Soil mechanics, Rock mechanics]
- name: Mining engineering
  description: Planning the safe extraction of ore.
  roles: [mining engineer, mine engineer, mine planner, mine manager, geological engineer]
  broader: [Civil engineering]
  requires: [Rock mechanics]
- name: Transportation engineering
  description: Planning and designing roads, railways and airports.
  aliases: [transportation facilities, transportation infrastructure]
  in_context: [transportation systems]
  roles: [transportation engineer, transportation engineering associate]
  broader: [Civil engineering]
  requires: [Classical mechanics]
- name: Highway design
  description: Laying out the curves, grades and lanes of roads.
  aliases: [roadway design, highway engineering, road design, AASHTO, street design, horizontal and vertical alignment]
  in_context: [geometric design]
  roles: [highway engineer, roadway engineer]
  broader: [Transportation engineering]
  requires: [Surveying]
- name: Traffic engineering
  description: Keeping road traffic moving safely.
  aliases: [traffic studies, highway capacity, traffic impact]
  in_context: [traffic flow]
  roles: [traffic engineer]
  broader: [Transportation engineering]
  requires: [Statistics]
- name: Traffic signal design
  description: Placing and timing the signals at intersections.
  aliases: [traffic signal timing, traffic control devices, MUTCD, signing and striping, intersection design]
  broader: [Traffic engineering]
  requires: [Traffic engineering]
- name: Road safety analysis
  description: Finding where crashes happen and how to prevent them.
  aliases: [highway safety, roadway safety, crash data analysis, traffic calming]
  broader: [Traffic engineering]
  requires: [Statistics]
- name: Traffic simulation
  description: Modeling vehicles on a road network by computer.
  aliases: [VISSIM, traffic modeling, SimTraffic]
  broader: [Traffic engineering]
  requires: [Traffic engineering]
- name: Travel demand modeling
  description: Forecasting how many trips people will make, and how.
  aliases: [travel demand, trip generation, traffic assignment, mode choice]
  broader: [Transportation engineering]
  requires: [Regression analysis]
- name: Pavement design
  description: Designing road surfaces that last under traffic.
  aliases: [pavement engineering, pavement management, flexible pavements, rigid pavements]
  broader: [Transportation engineering]
  requires: [Civil engineering materials, Soil mechanics]
- name: Railway engineering
  description: Designing and maintaining track and rail systems.
  aliases: [railroad engineering, track design, railroad track, high-speed rail]
  broader: [Transportation engineering]
  requires: [Engineering mechanics]
- name: Intelligent transportation systems
  description: Using sensors and communications to manage traffic.
  aliases: [connected vehicles, V2X, traffic management systems]
  broader: [Transportation engineering]
  requires: [Traffic engineering]
- name: Airport engineering
  description: Laying out runways, taxiways and terminals.
  aliases: [airfield design, airfield pavement]
  roles: [airport engineer]
  broader: [Transportation engineering]
  requires: [Transportation engineering]
- name: Water resources engineering
  description: Managing water for supply, drainage and flood safety.
  aliases: [water resources systems, water engineering]
  roles: [water resources engineer, water engineer]
  broader: [Civil engineering]
  requires: [Fluid mechanics]
- name: Hydraulic engineering
  description: Designing channels, pipes and structures that carry water.
  aliases: [hydraulic structures, hydraulic design, hydraulic modeling, hydraulic analysis, hydraulic calculations, culverts, spillways, applied hydraulics]
  in_context: [hydraulics]
  roles: [hydraulic engineer]
  broader: [Water resources engineering]
  requires: [Fluid mechanics]
- name: Open channel flow
  description: How water moves in rivers, canals and culverts.
  aliases: [open channel hydraulics, Manning's equation, hydraulic jump]
  broader: [Hydraulic engineering]
  requires: [Fluid mechanics]
- name: Sediment transport
  description: How moving water erodes and deposits material.
  aliases: [river engineering, river mechanics, scour analysis, river morphodynamics]
  broader: [Hydraulic engineering]
  requires: [Open channel flow]
- name: Stormwater management
  description: Collecting and treating the rain that runs off land.
  aliases: [stormwater, storm water, drainage design, detention basins, low impact development, storm sewers]
  broader: [Water resources engineering]
  requires: [Hydraulic engineering]
- name: Flood modeling
  description: Predicting where floods will reach and reducing their harm.
  aliases: [flood control, floodplain management, flood risk, HEC-HMS, SWMM, floodplain mapping]
  broader: [Water resources engineering]
  requires: [Hydraulic engineering]
- name: HEC-RAS
  description: Software that models water levels in rivers.
  kind: tool
  broader: [Flood modeling]
  requires: [Open channel flow]
- name: Water and sewer network design
  description: Sizing the mains and pumps that serve a town.
  aliases: [sewer design, water distribution design, EPANET, WaterCAD, pump station design, sanitary sewer design]
  broader: [Water resources engineering]
  requires: [Fluid mechanics]
- name: Dam engineering
  description: Designing dams and levees and keeping them safe.
  aliases: [dam safety, levees, dam design]
  broader: [Water resources engineering]
  requires: [Hydraulic engineering, Soil mechanics]
- name: Coastal engineering
  description: Protecting shores and harbors from waves and erosion.
  aliases: [breakwaters, harbor engineering, shoreline protection]
  roles: [coastal engineer, harbor engineer]
  broader: [Water resources engineering]
  requires: [Fluid mechanics]
- name: Engineering hydrology
  description: Estimating the runoff that storms will produce.
  aliases: [rainfall-runoff, hydrographs, hydrologic modeling, hydrologic analysis, hydrologic design, flood frequency, hydrology and hydraulics, urban hydrology, surface hydrology]
  broader: [Hydrology, Water resources engineering]
  requires: [Fluid mechanics, Statistics]
- name: Environmental engineering
  description: Protecting air, water and land with engineered systems.
  aliases: [sanitary engineering]
  roles: [environmental engineer, environmental engineering associate, environmental engineering technician, sanitary engineer]
  requires: [General chemistry, Calculus]
- name: Water treatment design
  description: Designing the processes that make water fit to drink.
  aliases: [water quality engineering, coagulation and flocculation, desalination, water reuse, water treatment processes]
  broader: [Environmental engineering]
  requires: [Environmental chemistry, Fluid mechanics]
- name: Wastewater engineering
  description: Designing the processes that clean sewage.
  aliases: [wastewater treatment design, biological nutrient removal, biological treatment, anaerobic digestion]
  roles: [wastewater engineer]
  broader: [Environmental engineering]
  requires: [Environmental chemistry, Fluid mechanics]
- name: Air pollution control
  description: Reducing and modeling emissions into the air.
  aliases: [emissions control, air quality modeling, dispersion modeling, AERMOD, air quality engineering]
  roles: [air quality engineer]
  broader: [Environmental engineering]
  requires: [General chemistry]
- name: Solid waste engineering
  description: Designing landfills and systems that recover waste.
  aliases: [landfill design, leachate, waste-to-energy, solid and hazardous waste]
  broader: [Environmental engineering]
  requires: [Environmental engineering]
- name: Contaminant transport
  description: Predicting how pollutants spread through water and soil.
  aliases: [fate and transport, contaminant fate, water quality modeling]
  broader: [Environmental engineering]
  requires: [Environmental chemistry, Differential equations]
- name: Surveying
  description: Measuring the positions and boundaries of land.
  aliases: [land surveying, land surveys, geomatics, survey crew, field surveying, plane surveying, elementary surveying, engineering surveying]
  in_context: [Surveying]
  roles: [land surveyor, surveyor, survey technician, survey party chief, mapping technician]
  broader: [Civil engineering]
  requires: [Trigonometry]
- name: Topographic surveying
  description: Mapping the shape and features of the ground.
  aliases: [topographic surveys, differential leveling, contour maps]
  broader: [Surveying]
  requires: [Surveying]
- name: Boundary surveying
  description: Locating and describing the legal limits of property.
  aliases: [boundary surveys, legal descriptions, cadastral, ALTA surveys, parcel maps, subdivision maps]
  roles: [land surveyor]
  broader: [Surveying]
  requires: [Surveying]
- name: Construction surveying
  description: Marking on the ground where work will be built.
  aliases: [construction staking, construction layout, as-built surveys]
  broader: [Surveying]
  requires: [Surveying]
- name: Surveying instruments
  description: Instruments that measure angles, distances and heights.
  kind: tool
  aliases: [total stations, theodolites, survey instruments, survey equipment, RTK]
  broader: [Surveying]
  requires: [Trigonometry]
- name: Geodesy
  description: Measuring the Earth's shape and fixing coordinates on it.
  aliases: [geodetic]
  broader: [Surveying]
  requires: [Trigonometry]
- name: Laser scanning surveys
  description: Capturing sites as dense clouds of measured points.
  aliases: [3D laser scanning, terrestrial laser scanning, reality capture, drone surveying]
  broader: [Surveying]
  requires: [Surveying]
- name: Survey computations
  description: Adjusting field measurements and computing coordinates.
  aliases: [traverse adjustment, COGO, least squares adjustment, survey calculations, surveying computations, adjustment computations]
  broader: [Surveying]
  requires: [Surveying, Trigonometry]
- name: Route surveying
  description: Laying out the curves of roads and pipelines.
  aliases: [route surveys, horizontal and vertical curves]
  broader: [Surveying]
  requires: [Surveying]
- name: Hydrographic surveying
  description: Mapping the depth and bed of waterways.
  aliases: [hydrographic surveys, bathymetric surveys]
  roles: [hydrographer]
  broader: [Surveying]
  requires: [Surveying]
- name: Site design
  description: Shaping land with grades, drains and utilities for building.
  aliases: [land development, grading plans, site grading, site civil, utility design]
  in_context: [Site design]
  except: [web site design]
  roles: [land development engineer, site civil engineer]
  broader: [Civil engineering]
  requires: [Surveying, Technical drawing]
- name: Civil 3D
  description: Autodesk's program for roads, grading and pipe networks.
  kind: tool
  aliases: [AutoCAD Civil 3D, Civil3D]
  broader: [Site design]
  requires: [AutoCAD]
- name: Earthwork calculations
  description: Working out how much soil must be cut and filled.
  aliases: [cut and fill, mass haul, earthwork quantities]
  broader: [Site design]
  requires: [Surveying]
- name: MicroStation
  description: Bentley's drafting software for infrastructure projects.
  kind: tool
  aliases: [OpenRoads, GEOPAK]
  broader: [Computer-aided design]
- name: Construction engineering
  description: Planning the methods and equipment that build a design.
  aliases: [constructability, means and methods]
  roles: [construction engineer, resident engineer]
  broader: [Civil engineering]
  requires: [Statics]
- name: Temporary works design
  description: Designing the supports used only during construction.
  aliases: [temporary structures, falsework, shoring design, formwork design]
  broader: [Construction engineering]
  requires: [Structural analysis]
- name: Engineering plans and specifications
  description: Preparing the drawings and terms from which work is built.
  aliases: [PS&E, engineering plans]
  broader: [Civil engineering]
  requires: [Technical drawing]
- name: Infrastructure asset management
  description: Planning the upkeep and renewal of public works.
  aliases: [public works engineering, municipal engineering, infrastructure resilience, infrastructure rehabilitation]
  roles: [city engineer, municipal engineer]
  broader: [Civil engineering]
  requires: [Engineering economics]
- name: Fire protection engineering
  description: Designing buildings to detect, contain and survive fire.
  aliases: [fire protection design, smoke control, fire modeling, sprinkler design]
  roles: [fire protection engineer]
  broader: [Civil engineering]
  requires: [Heat transfer, Fluid mechanics]
- name: Building science
  description: How heat, air and moisture move through buildings.
  aliases: [building physics, architectural engineering]
  roles: [architectural engineer, building envelope engineer]
  broader: [Civil engineering]
  requires: [Heat transfer]
- name: Mine design
  description: Planning surface and underground mines and choosing mining methods.
  aliases: [mine planning, mining methods]
  broader: [Mining engineering]
  requires: [Geology]
- name: Mine ventilation
  description: Designing airflow to control gas, dust and heat underground.
  aliases: [mine atmospheres]
  broader: [Mining engineering]
  requires: [Fluid mechanics]
- name: Soil and water engineering
  description: Designing drainage, erosion control and water conservation works for farmland.
  aliases: [soil and water conservation engineering, agricultural drainage]
  broader: [Agricultural engineering]
  requires: [Fluid mechanics]
- name: Civil drafting
  description: Drawing site plans, contours, profiles and plats with CAD.
  aliases: [civil CAD, survey drafting, topographic drafting, civil engineering drafting, CAD for civil engineering, civil engineering graphics]
  broader: [Technical drawing]
- name: Boundary law
  description: The legal principles of deeds, easements and evidence that fix property lines.
  aliases: [legal aspects of surveying, land survey law, boundary control and legal principles, surveying law]
  broader: [Surveying]
  requires: [Surveying]
- name: Site engineering
  description: Grading, drainage and road alignment for designed landscapes.
  aliases: [grading and drainage, landscape grading, landform and grading]
  broader: [Landscape architecture]
