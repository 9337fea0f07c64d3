field: Industrial, manufacturing and systems engineering
origin: model-written
skills:
- name: Industrial engineering
  description: Making systems of people and machines work efficiently.
  aliases: [industrial and systems engineering]
  roles: [industrial engineer, industrial engineering technician]
- name: Work measurement
  description: Timing tasks and finding better ways to do them.
  aliases: [time studies, time and motion, methods engineering, work sampling, time standards, labor standards, motion studies, work design, work analysis and design, motion and time study]
  roles: [industrial engineer, methods engineer]
  broader: [Industrial engineering]
- name: Facility layout
  description: Arranging machines and aisles so that work flows.
  aliases: [plant layout, factory layout, line layout, facilities layout, material flow, cellular manufacturing, facilities planning and design, facilities design, facilities planning]
  broader: [Industrial engineering]
  requires: [Work measurement]
- name: Line balancing
  description: Sharing work evenly among the stations of a line.
  aliases: [takt time, cycle time reduction, assembly line design]
  broader: [Industrial engineering]
  requires: [Work measurement]
- name: Human factors engineering
  description: Fitting tools and tasks to people's abilities.
  aliases: [human factors, anthropometry, cognitive engineering, human systems integration]
  in_context: [human error]
  roles: [human factors engineer, ergonomist]
  broader: [Industrial engineering]
- name: Engineering economics
  description: Comparing designs by their costs and benefits over time.
  aliases: [engineering economy, life-cycle cost, techno-economic analysis, technoeconomic analysis, engineering economic analysis]
  broader: [Industrial engineering]
  requires: [Algebra]
- name: Value engineering
  description: Cutting a product's cost while keeping its function.
  aliases: [design to cost, VA/VE, VAVE]
  in_context: [value analysis]
  broader: [Industrial engineering]
  requires: [Manufacturing processes]
- name: Lean manufacturing
  description: Removing waste from the way things are made.
  aliases: [lean principles, lean production, lean methodologies, lean methodology, lean tools, lean management, lean practices, Toyota Production System, lean thinking, lean techniques, lean concepts]
  in_context: [Lean]
  roles: [lean engineer, continuous improvement engineer, lean manager]
  broader: [Industrial engineering]
- name: Kaizen
  description: Improving work through small, frequent team changes.
  aliases: [kaizen events, gemba]
  broader: [Lean manufacturing, Continuous improvement]
- name: 5S
  description: Keeping a workplace sorted, clean and standardized.
  aliases: [visual management, 6S]
  broader: [Lean manufacturing]
- name: Value stream mapping
  description: Charting every step of production to expose waste.
  aliases: [value stream maps, value stream analysis]
  in_context: [VSM]
  broader: [Lean manufacturing]
  requires: [Lean manufacturing]
- name: Mistake-proofing
  description: Designing work so that errors cannot happen.
  aliases: [poka-yoke, error-proofing]
  broader: [Lean manufacturing]
- name: Overall equipment effectiveness
  description: Measuring and raising the productive time of machines.
  aliases: [OEE, downtime reduction, changeover reduction]
  broader: [Lean manufacturing]
  requires: [Ratios and percentages]
- name: Standardized work
  description: Recording the best known way to do each task.
  in_context: [standard work]
  broader: [Lean manufacturing]
- name: Pull production
  description: Making only what the next step has asked for.
  aliases: [just-in-time manufacturing, just-in-time production, one-piece flow, heijunka]
  in_context: [pull systems]
  broader: [Lean manufacturing]
  requires: [Lean manufacturing]
- name: Six Sigma
  description: Reducing defects with a data-driven improvement cycle.
  aliases: [Lean Six Sigma, DMAIC, 6 Sigma, Design for Six Sigma, DFSS]
  roles: [continuous improvement engineer]
  broader: [Quality engineering, Continuous improvement]
  requires: [Descriptive statistics]
- name: Manufacturing engineering
  description: Designing the processes and equipment that make products.
  aliases: [manufacturing systems, manufacturing technology, advanced manufacturing, mfg systems]
  in_context: [production engineering]
  roles: [manufacturing engineer, production engineer, manufacturing engineering technician]
- name: Manufacturing processes
  description: The ways in which materials are shaped and joined.
  aliases: [manufacturing methods, manufacturing techniques, fabrication processes, fabrication techniques, mfg processes, metals processing]
  in_context: [production processes]
  roles: [manufacturing engineer, manufacturing technician]
  broader: [Manufacturing engineering]
- name: Process engineering
  description: Developing and tuning the steps of a production process.
  aliases: [manufacturing process development, process characterization, process parameters]
  in_context: [process development, process optimization]
  roles: [process engineer, process technician]
  broader: [Manufacturing engineering]
  requires: [Manufacturing processes]
- name: Metal casting
  description: Shaping metal by pouring it into molds.
  aliases: [die casting, investment casting, sand casting]
  in_context: [casting, castings]
  broader: [Manufacturing processes]
- name: Metal forming
  description: Shaping metal by pressing, rolling and drawing.
  aliases: [metal stamping, sheet metal forming, deep drawing, hydroforming]
  in_context: [stamping, forging, extrusion]
  broader: [Manufacturing processes]
- name: Injection molding
  description: Forming plastic parts by forcing melt into a mold.
  aliases: [injection moulding, injection molded, overmolding]
  roles: [molding engineer, molding technician]
  broader: [Manufacturing processes]
- name: Additive manufacturing
  description: Building parts layer by layer from a digital model.
  aliases: [3D printing, 3D printers, 3-D printing, stereolithography, selective laser sintering, powder bed fusion, digital fabrication, fused deposition modeling]
  broader: [Manufacturing processes]
  requires: [Computer-aided design]
- name: Laser processing
  description: Cutting, marking and joining materials with lasers.
  aliases: [laser cutting, laser cutters, laser marking, laser ablation]
  broader: [Manufacturing processes]
- name: Tooling and fixture design
  description: Designing the jigs, dies and fixtures that production needs.
  aliases: [fixture design, tooling design, jigs and fixtures, die design, fixturing, tooling and fixtures, tool design, tool engineering]
  in_context: [jigs, tool design]
  roles: [tooling engineer, tool designer]
  broader: [Manufacturing engineering]
  requires: [Computer-aided design, Manufacturing processes]
- name: Mold design
  description: Designing the tools that shape plastic parts.
  aliases: [Moldflow, mold flow, injection mold tooling, mould design]
  roles: [mold designer]
  broader: [Tooling and fixture design]
  requires: [Injection molding, Computer-aided design]
- name: Design for manufacturing
  description: Shaping a design so that it is easy to make.
  aliases: [DFM, design for manufacturability, design for manufacture, design for assembly, DFMA, DFX, manufacturability, producibility]
  in_context: [DFA]
  broader: [Manufacturing engineering]
  requires: [Manufacturing processes, Technical drawing]
- name: New product introduction
  description: Taking a design from prototype into volume production.
  aliases: [production ramp, pilot builds, design transfer, production readiness review, manufacturing readiness, prototype to production]
  in_context: [NPI]
  roles: [NPI engineer]
  broader: [Manufacturing engineering]
  requires: [Manufacturing processes]
- name: Manufacturing process planning
  description: Writing the steps and instructions for making a product.
  aliases: [assembly instructions, manufacturing instructions, process routings, manufacturing documentation]
  in_context: [process planning, work instructions]
  broader: [Manufacturing engineering]
  requires: [Manufacturing processes, Technical drawing]
- name: Product assembly
  description: Fitting parts together into finished products.
  aliases: [mechanical assembly, assembly processes, assembly operations, electromechanical assembly, electro-mechanical assembly]
  in_context: [assembly line]
  roles: [assembler, production assembler, assembly technician]
  broader: [Manufacturing processes]
- name: Polymer processing
  description: Shaping plastics by extrusion, blowing and pressing.
  aliases: [blow molding, thermoforming, compression molding, plastic extrusion, plastics processing]
  broader: [Manufacturing processes]
  requires: [Polymer science]
- name: Yield improvement
  description: Raising the share of products that come out good.
  aliases: [yield analysis, yield enhancement, first pass yield, scrap reduction, defect reduction, yield optimization, improve yield]
  roles: [yield engineer]
  broader: [Process engineering]
  requires: [Statistical process control]
- name: Equipment commissioning
  description: Installing new equipment and proving that it works.
  aliases: [startup and commissioning, testing and commissioning, installation and commissioning]
  in_context: [commissioning]
  roles: [commissioning engineer, equipment engineer, commissioning manager]
  broader: [Manufacturing engineering]
- name: Smart manufacturing
  description: Using connected data and models to run factories.
  aliases: [Industry 4.0, digital manufacturing, digital twins, computer-integrated manufacturing, smart factory]
  broader: [Manufacturing engineering]
  requires: [Manufacturing processes]
- name: Manufacturing execution systems
  description: Software that tracks work on the factory floor.
  aliases: [shop floor control, MES]
  broader: [Manufacturing engineering]
  requires: [Manufacturing processes]
- name: Product lifecycle management
  description: Keeping a product's design data and revisions in order.
  aliases: [PLM, product data management, ENOVIA, SolidWorks PDM, Agile PLM]
  in_context: [PDM]
  broader: [Manufacturing engineering]
- name: Engineering change management
  description: Reviewing and releasing changes to a product's design.
  aliases: [engineering change orders, engineering change requests]
  in_context: [ECO, ECOs, engineering changes, ECN]
  broader: [Product lifecycle management]
  requires: [Technical drawing]
- name: Bills of materials
  description: Lists of every part that goes into a product.
  aliases: [bill of materials, BOM, BOM management, parts lists]
  broader: [Product lifecycle management]
- name: Packaging engineering
  description: Designing packages that protect goods in transit.
  aliases: [ISTA, packaging validation, packaging development, package engineering, packaging science, packaging fundamentals]
  roles: [packaging engineer]
  broader: [Manufacturing engineering]
  requires: [Materials science]
- name: Contract manufacturing
  description: Having products built well by outside factories.
  aliases: [contract manufacturers, JDM]
  in_context: [ODM]
  broader: [Manufacturing engineering]
  requires: [Manufacturing processes]
- name: Sustaining engineering
  description: Keeping products buildable and reliable after launch.
  aliases: [obsolescence management, field failure analysis, field returns]
  roles: [sustaining engineer]
  broader: [Manufacturing engineering]
  requires: [Manufacturing processes]
- name: Quality engineering
  description: Building quality into products and the processes behind them.
  aliases: [manufacturing quality, quality planning, quality tools, cost of quality]
  except: [high quality engineering, top quality engineering]
  roles: [quality engineer]
  broader: [Industrial engineering]
  requires: [Statistics]
- name: Quality control
  description: Checking that products meet their specifications.
  aliases: [QA/QC]
  in_context: [QC, quality assurance, quality checks, quality testing]
  roles: [quality control inspector, quality technician, quality control technician, QC analyst, QC engineer, QAQC engineer, QC manager]
  broader: [Quality engineering]
- name: Quality inspection
  description: Examining parts and recording whether they conform.
  aliases: [incoming inspection, in-process inspection, receiving inspection, final inspection, dimensional inspection, inspection plans]
  in_context: [visual inspection]
  roles: [quality inspector, quality control inspector, QC inspector]
  broader: [Quality control]
  requires: [Technical drawing]
- name: First article inspection
  description: Checking the first part against every requirement.
  aliases: [AS9102, FAI]
  broader: [Quality inspection]
  requires: [Geometric dimensioning and tolerancing]
- name: Acceptance sampling
  description: Judging a batch by inspecting part of it.
  aliases: [AQL, sampling plans, ANSI Z1.4]
  broader: [Quality control]
  requires: [Binomial distribution]
- name: Metrology
  description: Measuring dimensions accurately and traceably.
  aliases: [dimensional measurement, laser trackers, optical comparators]
  roles: [metrologist, metrology technician, metrology engineer, CMM programmer]
  broader: [Quality engineering]
  requires: [Unit conversion]
- name: Coordinate measuring machines
  description: Machines that probe parts to check their dimensions.
  kind: tool
  aliases: [PC-DMIS, FARO arm, CMM]
  roles: [CMM programmer, CMM operator]
  broader: [Metrology]
  requires: [Geometric dimensioning and tolerancing]
- name: Measurement systems analysis
  description: Checking that a gauge is precise enough for its job.
  aliases: [gage R&R, gauge R&R, GR&R, repeatability and reproducibility]
  in_context: [MSA]
  broader: [Quality engineering]
  requires: [Variance and standard deviation]
- name: Statistical process control
  description: Using charts to detect when a process drifts.
  aliases: [control charts, statistical quality control, SPC]
  roles: [quality engineer]
  broader: [Quality engineering]
  requires: [Descriptive statistics, Normal distribution]
- name: Process capability
  description: Comparing a process's spread with its allowed tolerance.
  aliases: [Cpk, Ppk, capability studies, process capability analysis]
  broader: [Statistical process control]
  requires: [Normal distribution]
- name: Quality management systems
  description: The documented procedures by which a firm ensures quality.
  aliases: [QMS, quality systems, quality management]
  roles: [quality manager, quality systems engineer, quality assurance manager]
  broader: [Quality engineering]
- name: ISO 9001
  description: The general standard for quality management systems.
  kind: tool
  aliases: [ISO9001, ISO 9000]
  broader: [Quality management systems]
- name: AS9100
  description: The quality management standard for aerospace suppliers.
  kind: tool
  aliases: [AS9100D, AS 9100, Nadcap]
  broader: [Quality management systems]
  requires: [Quality management systems]
- name: IATF 16949
  description: The quality management standard for automotive suppliers.
  kind: tool
  aliases: [TS 16949, IATF16949, IATF, VDA 6.3]
  broader: [Quality management systems]
  requires: [Quality management systems]
- name: ISO 13485
  description: The quality management standard for medical devices.
  kind: tool
  aliases: [ISO13485, 21 CFR 820, 21 CFR Part 820]
  broader: [Quality management systems]
  requires: [Quality management systems]
- name: Good manufacturing practice
  description: The rules for making drugs and foods consistently.
  aliases: [GMP, cGMP, GMPs, GxP, good documentation practices]
  in_context: [batch records]
  broader: [Quality management systems]
- name: Process validation
  description: Proving with evidence that a process works every time.
  aliases: [IQ/OQ/PQ, equipment qualification, process qualification, equipment validation, cleaning validation, validation protocols]
  roles: [validation engineer]
  broader: [Quality engineering]
  requires: [Quality management systems]
- name: Quality auditing
  description: Checking that work follows its quality procedures.
  aliases: [quality audits, process audits, supplier audits, layered process audits]
  roles: [quality auditor]
  broader: [Quality management systems]
  requires: [Quality management systems]
- name: Supplier quality
  description: Making sure that purchased parts meet requirements.
  aliases: [supplier quality management, supplier qualification, supplier development, supplier corrective action]
  roles: [supplier quality engineer]
  broader: [Quality engineering]
  requires: [Quality control]
- name: Advanced product quality planning
  description: Planning and approving quality before production begins.
  aliases: [APQP, PPAP, production part approval, control plans]
  broader: [Quality engineering]
  requires: [Quality control]
- name: Root cause analysis
  description: Tracing a problem back to what really caused it.
  aliases: [5 Whys, five whys, 5 Why, fishbone, Ishikawa, Pareto analysis, RCCA]
  in_context: [RCA, root cause]
  broader: [Quality engineering]
- name: Eight disciplines problem solving
  description: A stepwise team method for closing quality problems.
  aliases: [A3 problem solving, 8D]
  broader: [Root cause analysis]
  requires: [Root cause analysis]
- name: Corrective and preventive action
  description: Fixing nonconforming work and stopping it from recurring.
  aliases: [CAPA, CAPAs, corrective and preventative action, nonconformance, non-conformance, material review board, MRB, nonconforming material, non-conforming material]
  broader: [Quality management systems]
  requires: [Root cause analysis]
- name: Failure mode and effects analysis
  description: Listing how things could fail and ranking the risks.
  aliases: [FMEA, FMEAs, DFMEA, PFMEA, FMECA, failure mode analysis, DFMEAs, PFMEAs, failure mode effects analysis, failure modes and effects analysis, failure mode and effect analysis]
  broader: [Reliability engineering]
  requires: [Engineering design]
- name: Reliability engineering
  description: Predicting and extending how long products keep working.
  aliases: [reliability analysis, design for reliability, MTBF, reliability prediction, hardware reliability, product reliability]
  except: [site reliability engineering, site reliability engineer, database reliability engineering]
  roles: [reliability engineer]
  broader: [Industrial engineering]
  requires: [Probability distributions]
- name: Production systems analysis
  description: Modeling the flow, stock and output of factories.
  aliases: [factory physics, throughput analysis, bottleneck analysis]
  broader: [Industrial engineering]
  requires: [Probability]
- name: Automated material handling
  description: Moving goods by conveyor, sorter and robot.
  aliases: [AS/RS, automated storage and retrieval, sortation systems, warehouse automation]
  broader: [Industrial engineering]
  requires: [Industrial automation]
- name: Reliability testing
  description: Stressing products to reveal how they wear out.
  aliases: [accelerated life testing, HASS, life testing, reliability tests, JEDEC, HALT]
  in_context: [burn-in]
  roles: [reliability test engineer]
  broader: [Reliability engineering]
  requires: [Reliability engineering]
- name: Maintenance engineering
  description: Planning upkeep from the condition and risk of equipment.
  aliases: [reliability-centered maintenance, predictive maintenance, equipment reliability]
  roles: [maintenance engineer, plant engineer]
  broader: [Reliability engineering]
- name: Life data analysis
  description: Estimating product lifetimes from failure records.
  aliases: [Weibull, ReliaSoft, reliability growth]
  broader: [Reliability engineering]
  requires: [Probability distributions, Parameter estimation]
- name: Fault tree analysis
  description: Tracing how small failures combine into a large one.
  aliases: [fault trees, reliability block diagrams, event tree analysis]
  broader: [Reliability engineering]
  requires: [Probability, Boolean algebra]
- name: Functional safety
  description: Designing systems that stay safe when parts fail.
  aliases: [IEC 61508, safety-critical systems, MIL-STD-882]
  roles: [functional safety engineer, system safety engineer]
  broader: [Systems engineering]
  requires: [Failure mode and effects analysis]
- name: ISO 26262
  description: The functional safety standard for road vehicles.
  kind: tool
  aliases: [ASIL, SOTIF, FMEDA]
  broader: [Functional safety]
  requires: [Functional safety]
- name: Systems engineering
  description: Guiding a complex product from needs to verified whole.
  aliases: [INCOSE, concept of operations, CONOPS, system of systems, requirements flow-down, requirements decomposition, requirements allocation]
  in_context: [system architecture]
  roles: [systems engineer]
  requires: [Engineering design]
- name: Model-based systems engineering
  description: Describing a system in linked models instead of documents.
  aliases: [MBSE, SysML, MagicDraw, Cameo Systems Modeler, DoDAF]
  in_context: [Cameo]
  broader: [Systems engineering]
  requires: [Systems engineering]
- name: Requirements management tools
  description: Software that traces requirements to designs and tests.
  kind: tool
  aliases: [IBM DOORS, Polarion, DOORS Next, Jama Connect]
  in_context: [Jama]
  broader: [Systems engineering]
  requires: [Systems engineering]
- name: Trade studies
  description: Comparing design options against weighted criteria.
  aliases: [analysis of alternatives, trade-off studies, Pugh matrix, quality function deployment]
  in_context: [trade-off analysis, tradeoff analysis]
  broader: [Systems engineering]
  requires: [Engineering design]
- name: Integration and test
  description: Joining subsystems and checking that they work together.
  aliases: [hardware integration, subsystem integration, AI&T, 'assembly, integration, and test']
  in_context: [system integration, Integration and test]
  roles: [integration and test engineer, systems integration engineer]
  broader: [Systems engineering]
  requires: [Engineering design]
- name: Verification and validation
  description: Showing that a product meets its requirements and purpose.
  aliases: [V&V, design validation, qualification testing, test and evaluation, requirements verification, DVP&R, product validation]
  in_context: [design verification, verification plans, validation plans]
  roles: [V&V engineer, validation engineer, systems test engineer]
  broader: [Systems engineering]
  requires: [Engineering design]
- name: Interface management
  description: Defining and controlling how subsystems connect.
  aliases: [interface control documents]
  in_context: [Interface management, interface definition]
  broader: [Systems engineering]
  requires: [Systems engineering]
- name: Production planning
  description: Deciding what a plant makes, how much and when.
  aliases: [production scheduling, production schedules, production control, master production scheduling, master scheduling, production planning and control, production and inventory control]
  roles: [production planner, master scheduler, production scheduler, production clerk]
  broader: [Operations management]
- name: Production capacity planning
  description: Matching machines and labour to expected demand.
  aliases: [capacity analysis]
  in_context: [capacity planning]
  broader: [Production planning]
- name: Production supervision
  description: Leading the people and output of a shop floor.
  aliases: [manufacturing management, shop floor management, plant management]
  roles: [production supervisor, plant manager, manufacturing manager, production manager, manufacturing supervisor]
  broader: [Operations management]
- name: Theory of constraints
  description: Raising output by managing the tightest bottleneck.
  broader: [Continuous improvement]
- name: Quick changeover
  description: Cutting the time to switch a line between products.
  aliases: [SMED, setup reduction]
  broader: [Lean manufacturing]
- name: Total productive maintenance
  description: Having operators share in keeping machines reliable.
  aliases: [autonomous maintenance]
  broader: [Maintenance engineering]
- name: Total quality management
  description: Making quality the work of a whole organisation.
  aliases: [TQM]
  broader: [Quality management systems]
- name: Computer-aided manufacturing
  description: Turning a CAD model into instructions for machine tools.
  aliases: [CAM software, CAD/CAM, toolpath generation]
  broader: [Manufacturing engineering]
  requires: [Computer-aided design]
- name: Configuration control
  description: Keeping a product's approved design and its changes on record.
  aliases: [change control, configuration baselines]
  in_context: [configuration management]
  broader: [Systems engineering]
- name: Document control
  description: Issuing and revising an organisation's controlled documents.
  aliases: [controlled documents]
  roles: [document controller]
  broader: [Quality management systems]
- name: Test planning
  description: Deciding what to test, how, and what counts as a pass.
  aliases: [test plans, test procedures, test protocols, test plan development]
  broader: [Verification and validation]
- name: Test engineering
  description: Designing the methods and rigs that prove a product works.
  aliases: [test development, test method development]
  roles: [test engineer]
  broader: [Verification and validation]
- name: Functional testing
  description: Checking that each function of a product does what is specified.
  aliases: [functional tests]
  broader: [Verification and validation]
- name: System testing
  description: Testing a complete system against its requirements.
  aliases: [system-level testing, system tests]
  broader: [Verification and validation]
- name: Factory acceptance testing
  description: Proving equipment to its buyer before and after delivery.
  aliases: [factory acceptance tests, site acceptance testing, site acceptance tests, FAT/SAT]
  broader: [Equipment commissioning]
- name: Specification writing
  description: Stating exactly what a product or a piece of work must meet.
  aliases: [writing specifications, write specifications, prepare specifications, preparing specifications, write technical specifications, writing technical specifications, develop specifications, develop technical specifications, create technical specifications, specification development]
  broader: [Technical writing]
- name: Machine operation
  description: Setting up, running and watching production machines.
  aliases: [operate production equipment, operating machinery, operate machinery]
  roles: [machine operator]
  broader: [Manufacturing processes]
- name: Product packing
  description: Filling, sealing and labelling goods on a line.
  aliases: [packaging equipment, packaging lines]
  roles: [packer]
  broader: [Manufacturing processes]
- name: Machine vision inspection
  description: Using cameras to check parts on a line.
  aliases: [automated optical inspection, vision inspection, Cognex]
  broader: [Quality inspection]
- name: Computer system validation
  description: Proving that regulated software does what it should.
  aliases: [computerized system validation, 21 CFR Part 11, GAMP]
  broader: [Process validation]
- name: Good laboratory practice
  description: The rules for running and recording regulated laboratory studies.
  in_context: [GLP]
  except: [GLP-1]
  broader: [Quality management systems]
- name: Reverse engineering of parts
  description: Measuring a part in order to model or remake it.
  aliases: [reverse engineer parts]
  broader: [Mechanical design]
- name: Windchill
  description: PTC's product lifecycle management software.
  kind: tool
  broader: [Product lifecycle management]
- name: Teamcenter
  description: Siemens' product lifecycle management software.
  kind: tool
  broader: [Product lifecycle management]
- name: Paper packaging
  description: The properties, converting and testing of paper, paperboard and corrugated packages.
  aliases: [paperboard packaging, corrugated packaging, fiber-based packaging]
  broader: [Packaging engineering]
- name: Plastics packaging
  description: The barrier properties and forming of polymer films, bottles and containers.
  aliases: [polymer packaging, packaging polymers, flexible packaging]
  broader: [Packaging engineering]
- name: Distribution packaging
  description: Protecting products from shock, vibration and compression in shipping.
  aliases: [packaging dynamics, protective packaging, transport packaging]
  broader: [Packaging engineering]
- name: Packaging machinery
  description: Filling, sealing and labeling machines and the design of packaging lines.
  aliases: [packaging line design, packaging production systems]
  broader: [Packaging engineering]
- name: System safety
  description: Identifying hazards and reducing risk throughout a system's design and operation.
  aliases: [system safety engineering, system safety analysis, safety engineering]
  broader: [Systems engineering]
