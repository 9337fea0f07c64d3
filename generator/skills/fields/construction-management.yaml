field: Construction management
origin: model-written
skills:
- name: Construction management
  description: Running a building project from bid to handover.
  aliases: [managing construction projects, construction administration]
  roles: [construction manager, construction project manager, construction superintendent, general contractor, construction supervisor, site manager]
- name: Cost estimating
  description: Working out what a piece of work will cost before it starts.
  aliases: [cost estimation, cost estimates, construction estimating, construction cost estimating, estimating costs, estimate costs, estimating software, cost engineering, estimating and bidding]
  roles: [estimator, cost estimator]
  broader: [Construction management, Project budgeting]
  requires: [Arithmetic]
- name: Quantity takeoff
  description: Measuring from drawings the materials that a job needs.
  aliases: [quantity take-off, material takeoff, material take-off, quantity surveying, bill of quantities]
  roles: [estimator, quantity surveyor, tender engineer, cost estimator]
  broader: [Cost estimating]
  requires: [Blueprint reading]
- name: Construction scheduling
  description: Putting a building project's tasks, crews and deliveries in order.
  aliases: [construction schedules, construction planning, construction sequencing, look-ahead schedules, construction planning and scheduling]
  roles: [construction manager]
  broader: [Construction management, Project scheduling]
- name: Construction contracts
  description: The agreements that divide work and risk among owner, designer and builder.
  aliases: [construction law, construction claims, construction contract administration, contracts and specifications]
  broader: [Construction management]
- name: Change orders
  description: Pricing and approving changes to contracted work.
  aliases: [change order management]
  broader: [Construction contracts]
- name: Construction submittals
  description: Checking a contractor's samples, drawings and questions against the design.
  aliases: [submittal review]
  in_context: [submittals, RFIs]
  broader: [Construction management]
  requires: [Blueprint reading]
- name: Construction inspection
  description: Checking on site that work matches its plans and specifications.
  aliases: [construction observation, construction quality control, punch lists]
  roles: [construction inspector]
  broader: [Construction management]
  requires: [Blueprint reading]
- name: Construction site supervision
  description: Directing crews and subcontractors on a building site.
  aliases: [construction supervision, site supervision]
  roles: [construction superintendent, construction supervisor, site engineer, construction foreman]
  broader: [Construction management]
- name: Project delivery methods
  description: The ways to contract for design and construction.
  aliases: [design-bid-build, integrated project delivery, construction manager at risk]
  broader: [Construction management]
- name: Preconstruction
  description: Planning scope, cost and method before building starts.
  aliases: [pre-construction]
  broader: [Construction management]
- name: Building information modeling
  description: Designing and coordinating a building in one shared 3D model.
  aliases: [BIM, virtual design and construction, clash detection]
  roles: [BIM modeler, BIM coordinator, BIM manager, architectural drafter]
  broader: [Computer-aided design]
- name: Revit
  description: Autodesk's building information modeling software.
  kind: tool
  aliases: [Autodesk Revit, Revit MEP]
  broader: [Building information modeling]
- name: Navisworks
  description: Autodesk's software for combining and checking building models.
  kind: tool
  broader: [Building information modeling]
- name: Procore
  description: Software for managing construction projects.
  kind: tool
  broader: [Construction management]
- name: Bluebeam
  description: Software for marking up and measuring construction drawings.
  kind: tool
  aliases: [Bluebeam Revu]
  broader: [Construction management]
- name: Building materials
  description: The properties and uses of wood, steel, concrete and finishes.
  aliases: [construction materials, materials and methods of construction, construction materials and methods, construction methods and materials, building construction materials]
  broader: [Building construction]
- name: As-built drawings
  description: Recording a structure as it was really built.
  aliases: [as-builts, as-built documentation, record drawings, redline drawings]
  broader: [Technical drawing]
- name: Capital improvement planning
  description: Choosing and funding an organisation's large building works.
  aliases: [capital improvement programs, capital improvement projects]
  broader: [Construction management]
- name: Building envelope
  description: The walls, roofs and windows that keep weather out.
  aliases: [building enclosure, facade design]
  broader: [Building science]
- name: Modular construction
  description: Building in a factory and assembling on site.
  aliases: [prefabricated construction, off-site construction]
  broader: [Building construction]
- name: Lean construction
  description: Cutting waste and waiting from building projects.
  aliases: [Last Planner, pull planning]
  broader: [Construction management]
- name: Prevailing wage compliance
  description: Paying and reporting the wages that public works require.
  aliases: [prevailing wage, certified payroll, Davis-Bacon]
  broader: [Wage and hour compliance]
- name: Erosion and sediment control
  description: Keeping soil on a building site and out of waterways.
  aliases: [erosion control, SWPPP]
  broader: [Stormwater management]
- name: Construction project management
  description: Administering a building project's contracts, documents, costs and field operations.
  aliases: [construction project administration, jobsite management, construction project controls]
  broader: [Construction management]
- name: Construction equipment and methods
  description: Choosing earthmoving, lifting and paving equipment and estimating its productivity.
  aliases: [heavy civil construction, heavy construction methods, construction planning and equipment, heavy construction equipment]
  broader: [Construction management]
- name: Mechanical and electrical building systems
  description: How HVAC, plumbing, fire protection and electrical systems are planned and installed in buildings.
  aliases: [MEP systems, mechanical and electrical systems, mechanical electrical and plumbing systems]
  broader: [Construction management]
- name: Architectural structures
  description: Loads, forces and structural systems in wood, steel and concrete, for architects and builders.
  aliases: [structures for architects, building structures, structural systems for buildings, construction structures]
  broader: [Building science]
  requires: [General physics]
- name: Environmental control systems
  description: Designing buildings for thermal comfort, daylight, acoustics and ventilation.
  aliases: [building environmental systems, environmental systems in architecture, environmental building systems]
  broader: [Building science]
- name: Landscape design studio
  description: Studio projects in designing parks, gardens and other outdoor sites.
  aliases: [landscape architecture studio, landscape architectural design, landscape architecture design]
  broader: [Landscape architecture]
- name: Landscape architecture history
  description: Gardens, parks and designed landscapes from antiquity to the present.
  aliases: [history of landscape architecture, landscape history, garden history]
  broader: [Landscape architecture]
- name: Construction financial management
  description: Job cost accounting, cash flow and financial statements for contractors.
  aliases: [construction finance, construction cost control]
  broader: [Construction management]
  requires: [Financial accounting]
- name: Architectural representation
  description: Communicating building and site designs through architectural graphics, drawings, models and digital media.
  aliases: [landscape graphics, architectural presentation, architectural design communication]
  broader: [Architectural design]
- name: Architectural theory and criticism
  description: The ideas, texts and debates that shape the design of buildings.
  aliases: [architecture theory, architectural criticism, contemporary architectural theory]
  broader: [Architectural design]
