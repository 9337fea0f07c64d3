field: Mechanical and aerospace engineering
origin: model-written
skills:
- name: Mechanical engineering
  description: Designing machines and systems that move or carry heat.
  roles: [mechanical engineer, mechanical engineering technician]
- name: Engineering design
  description: Turning a need into a tested technical solution.
  aliases: [engineering design process, capstone design, design calculations, engineering calculations, senior design project, engineering design graphics]
  in_context: [engineering analysis]
  roles: [design engineer]
- name: Engineering ethics
  description: The duties that engineers owe to the public.
  aliases: [ethics in engineering, ethics and engineering]
  broader: [Engineering design]
- name: Physical prototyping
  description: Building quick physical models to try a design.
  aliases: [physical prototypes, prototype fabrication, prototype builds, functional prototypes, hardware prototyping]
  in_context: [prototyping, rapid prototyping]
  broader: [Engineering design]
- name: Engineering mechanics
  description: Applying the laws of force and motion to structures.
  aliases: [applied mechanics]
  broader: [Mechanical engineering]
  requires: [Classical mechanics]
- name: Statics
  description: Finding the forces on bodies at rest.
  aliases: [force systems, engineering statics]
  broader: [Engineering mechanics]
  requires: [Vectors, Trigonometry]
- name: Free-body diagrams
  description: Sketches of every force that acts on a body.
  aliases: [static equilibrium, equilibrium of rigid bodies]
  broader: [Statics]
  requires: [Vectors, Newton's laws]
- name: Truss analysis
  description: Finding the forces in frameworks of pinned bars.
  aliases: [method of joints, trusses and frames]
  in_context: [trusses]
  broader: [Statics]
  requires: [Statics]
- name: Engineering dynamics
  description: Relating forces to the motion of particles and bodies.
  aliases: [rigid body dynamics, dynamics of particles, dynamics of rigid bodies, kinematics and dynamics, kinematics and kinetics, statics and dynamics, particle dynamics, dynamics and vibrations, dynamics and control, dynamics of machinery, introductory dynamics, dynamics of mechanical systems]
  broader: [Engineering mechanics]
  requires: [Statics, Calculus]
- name: Multibody dynamics
  description: Simulating the motion of linked moving parts.
  aliases: [multi-body dynamics, MSC Adams]
  broader: [Engineering dynamics]
  requires: [Engineering dynamics, Linear algebra]
- name: Dynamic systems modeling
  description: Writing equations for mechanical, electrical and fluid systems.
  aliases: [modeling of dynamic systems, Modelica, bond graphs, Amesim, lumped-parameter, modeling and simulation of dynamic systems]
  in_context: [dynamic systems, system dynamics]
  broader: [Mechanical engineering]
  requires: [Differential equations, Engineering dynamics]
- name: Mechanical vibrations
  description: How machines and structures shake, and how to limit it.
  aliases: [vibration analysis, random vibration, vibration isolation]
  in_context: [vibrations]
  broader: [Engineering mechanics]
  requires: [Engineering dynamics, Differential equations]
- name: Noise and vibration control
  description: Finding and reducing unwanted sound and shaking.
  aliases: [NVH, noise control, noise and vibration]
  roles: [NVH engineer]
  broader: [Mechanical vibrations]
  requires: [Mechanical vibrations]
- name: Modal analysis
  description: Finding the frequencies and shapes in which structures vibrate.
  aliases: [natural frequencies, mode shapes, modal testing]
  broader: [Mechanical vibrations]
  requires: [Mechanical vibrations, Eigenvalues and eigenvectors]
- name: Rotordynamics
  description: The vibration and balance of spinning shafts.
  aliases: [rotor dynamics, rotor balancing]
  broader: [Mechanical vibrations]
  requires: [Mechanical vibrations]
- name: Solid mechanics
  description: How solid parts deform and fail under load.
  aliases: [mechanics of materials, strength of materials, mechanics of solids, deformable bodies, structural mechanics]
  broader: [Engineering mechanics]
  requires: [Statics, Calculus]
- name: Stress analysis
  description: Finding the internal forces in loaded parts.
  aliases: [stress and strain, stress-strain, stress concentration, stresses and strains, margins of safety]
  in_context: [stress, hand calculations]
  roles: [stress engineer, stress analyst]
  broader: [Solid mechanics]
  requires: [Statics]
- name: Beam theory
  description: How slender members bend, shear and twist.
  aliases: [beam bending, beam deflection, bending moments, shear and moment diagrams]
  broader: [Solid mechanics]
  requires: [Stress analysis]
- name: Buckling
  description: The sudden sideways collapse of compressed members.
  aliases: [elastic stability, structural stability]
  broader: [Solid mechanics]
  requires: [Beam theory]
- name: Theory of elasticity
  description: The full equations for solids that spring back.
  aliases: [linear elasticity, Hooke's law]
  in_context: [elasticity]
  broader: [Solid mechanics]
  requires: [Solid mechanics, Differential equations]
- name: Plastic deformation
  description: How materials yield and change shape for good.
  aliases: [yield criteria, theory of plasticity]
  in_context: [plasticity]
  broader: [Solid mechanics]
  requires: [Stress analysis]
- name: Continuum mechanics
  description: One mathematical framework for deforming solids and fluids.
  aliases: [continuous media]
  broader: [Engineering mechanics]
  requires: [Solid mechanics, Vector calculus, Linear algebra]
- name: Constitutive modeling
  description: Writing equations for how a material responds to load.
  aliases: [constitutive models, constitutive equations, viscoelasticity, hyperelasticity, micromechanics]
  broader: [Continuum mechanics]
  requires: [Theory of elasticity]
- name: Fracture mechanics
  description: Predicting when cracks will grow and break parts.
  aliases: [crack propagation, crack growth, fracture toughness, damage tolerance]
  in_context: [fracture]
  broader: [Solid mechanics]
  requires: [Solid mechanics]
- name: Fatigue analysis
  description: Predicting failure under loads that repeat.
  aliases: [fatigue life, metal fatigue, fatigue and fracture, durability analysis, fatigue testing]
  in_context: [fatigue]
  broader: [Solid mechanics]
  requires: [Stress analysis]
- name: Plates and shells
  description: How thin flat and curved structures carry load.
  aliases: [plate theory, shell structures, thin-walled structures]
  broader: [Solid mechanics]
  requires: [Theory of elasticity]
- name: Impact mechanics
  description: How structures behave in crashes and drops.
  aliases: [crashworthiness, crash simulation, explicit dynamics, drop simulation]
  broader: [Solid mechanics]
  requires: [Solid mechanics, Engineering dynamics]
- name: Torsion of shafts
  description: The stress and twist in members under torque.
  aliases: [torsional stress, angle of twist]
  in_context: [torsion]
  broader: [Solid mechanics]
  requires: [Stress analysis]
- name: Stress transformation
  description: Finding the largest stresses in any direction.
  aliases: [Mohr's circle, principal stresses, plane stress, combined loading]
  broader: [Solid mechanics]
  requires: [Stress analysis, Trigonometry]
- name: Energy methods in mechanics
  description: Finding deflections from work and stored energy.
  aliases: [virtual work, Castigliano, strain energy]
  broader: [Solid mechanics]
  requires: [Beam theory]
- name: Creep of materials
  description: Slow lasting deformation under heat and load.
  aliases: [creep rupture, stress relaxation]
  in_context: [creep]
  broader: [Solid mechanics]
  requires: [Stress analysis]
- name: Tribology
  description: The study of friction, wear and lubrication.
  aliases: [friction and wear]
  broader: [Mechanical engineering]
  requires: [Solid mechanics]
- name: Contact mechanics
  description: The stresses where solid bodies press together.
  aliases: [Hertzian contact]
  broader: [Tribology]
  requires: [Theory of elasticity]
- name: Finite element analysis
  description: Simulating physical behavior by dividing a part into elements.
  aliases: [FEA, finite element, finite element method, FEM, finite element modeling, structural simulation]
  roles: [FEA engineer, CAE engineer, structural analyst]
  broader: [Computer-aided engineering]
  requires: [Solid mechanics, Linear algebra]
- name: Computer-aided engineering
  description: Testing designs by simulation before they are built.
  aliases: [engineering simulation, computational mechanics, multiphysics, CAE]
  in_context: [simulation tools]
  roles: [CAE engineer]
  broader: [Mechanical engineering]
  requires: [Engineering mechanics]
- name: Ansys
  description: A suite for structural, thermal and fluid simulation.
  kind: tool
  aliases: [Ansys Workbench, Ansys Mechanical]
  broader: [Finite element analysis]
  requires: [Solid mechanics]
- name: Abaqus
  description: Finite element software for nonlinear problems.
  kind: tool
  broader: [Finite element analysis]
  requires: [Finite element analysis]
- name: Nastran
  description: A structural solver common in aerospace work.
  kind: tool
  aliases: [Patran, Femap, OptiStruct]
  broader: [Finite element analysis]
  requires: [Finite element analysis]
- name: LS-DYNA
  description: A solver for crashes and other fast events.
  kind: tool
  broader: [Finite element analysis]
  requires: [Finite element analysis]
- name: COMSOL
  description: Software for simulating coupled physical effects.
  kind: tool
  aliases: [COMSOL Multiphysics]
  broader: [Computer-aided engineering]
  requires: [Physics]
- name: Design optimization
  description: Searching by computer for the best shape or size.
  aliases: [topology optimization, structural optimization, multidisciplinary design optimization, generative design]
  broader: [Computer-aided engineering]
  requires: [Mathematical optimization]
- name: Mesh generation
  description: Dividing a shape into cells for simulation.
  aliases: [HyperMesh, mesh refinement, grid generation, mesh convergence]
  in_context: [meshing]
  broader: [Computer-aided engineering]
  requires: [Computer-aided design]
- name: Mechanical design
  description: Designing parts and assemblies that work and can be made.
  aliases: [mechanical designs, mechanical systems design, mechanical component design, mechanical product design]
  roles: [mechanical design engineer, mechanical designer, mechanical engineer, product design engineer]
  broader: [Mechanical engineering]
  requires: [Solid mechanics, Technical drawing]
- name: Machine design
  description: Sizing the shafts, gears and joints of machinery.
  aliases: [machine elements, machine components, design of machinery, machinery design, mechanical engineering design, design of machine elements]
  roles: [machine designer, machine design engineer]
  broader: [Mechanical design]
  requires: [Solid mechanics]
- name: Mechanisms and linkages
  description: Arranging links and cams to produce a wanted motion.
  aliases: [kinematic synthesis, four-bar, mechanical linkages, kinematics of machinery, compliant mechanisms]
  in_context: [mechanism design, linkages]
  broader: [Mechanical design]
  requires: [Engineering dynamics]
- name: Mechanical power transmission
  description: Carrying torque through gears, belts, shafts and bearings.
  broader: [Machine design]
  requires: [Statics]
- name: Fastener and joint design
  description: Joining parts with bolts, rivets and adhesives.
  aliases: [bolted joints, joint design, snap fits, welded joints]
  in_context: [fasteners]
  broader: [Machine design]
  requires: [Stress analysis]
- name: Gear design
  description: Sizing toothed wheels to carry torque.
  aliases: [gearboxes, gear trains, planetary gears, harmonic drives]
  in_context: [gears]
  broader: [Machine design]
  requires: [Stress analysis]
- name: Bearing and shaft design
  description: Supporting rotating parts so that they last.
  aliases: [bearing selection, shaft design, journal bearings, ball bearings]
  in_context: [bearings]
  except: [bearing, load bearing]
  broader: [Machine design]
  requires: [Stress analysis, Fatigue analysis]
- name: Seal design
  description: Keeping fluids in and dirt out of assemblies.
  aliases: [O-rings, gasket design, hermetic sealing, leak testing]
  broader: [Machine design]
  requires: [Mechanical design]
- name: Enclosure design
  description: Designing the housings that protect electronic products.
  aliases: [mechanical packaging, mechanical enclosures, chassis design, ingress protection]
  in_context: [enclosures]
  broader: [Mechanical design]
  requires: [Computer-aided design]
- name: Sheet metal design
  description: Designing parts that are cut and bent from sheet.
  aliases: [sheet metal parts, sheet metal components]
  broader: [Mechanical design]
  requires: [Computer-aided design]
- name: Plastic part design
  description: Designing parts that can be molded in plastic.
  aliases: [plastic parts, molded parts, plastics design]
  broader: [Mechanical design]
  requires: [Computer-aided design]
- name: Pressure vessel design
  description: Designing tanks and boilers that safely hold pressure.
  aliases: [pressure vessels, ASME Section VIII, ASME BPVC, pressure systems]
  broader: [Mechanical design]
  requires: [Solid mechanics]
- name: Piping design
  description: Routing and sizing pipes for plants and vehicles.
  aliases: [process piping, piping isometrics, pipeline design]
  roles: [piping engineer, piping designer, pipeline engineer]
  broader: [Mechanical design]
  requires: [Fluid mechanics]
- name: Pipe stress analysis
  description: Checking piping for heat, weight and pressure loads.
  aliases: [pipe stress, CAESAR II, AutoPIPE, ASME B31.3]
  broader: [Piping design]
  requires: [Solid mechanics]
- name: Technical drawing
  description: Communicating a design in precise standard views.
  aliases: [engineering drawings, engineering graphics, mechanical drawings, mechanical drafting, technical drafting, assembly drawings, manufacturing drawings, fabrication drawings, 2D drawings, detail drawings]
  in_context: [drafting]
  roles: [drafter, draftsman, draftsperson, drafting technician]
  broader: [Engineering design]
- name: Geometric dimensioning and tolerancing
  description: The symbols that state how far a part may vary.
  aliases: [GD&T, ASME Y14.5, Y14.5, geometric tolerancing, dimensioning and tolerancing, geometric dimensioning]
  broader: [Technical drawing]
  requires: [Technical drawing]
- name: Descriptive geometry
  description: Solving spatial problems with projected views.
  aliases: [orthographic projection, isometric drawing, auxiliary views, sectional views]
  broader: [Technical drawing]
  requires: [Geometry]
- name: Tolerance analysis
  description: Predicting how part variations add up in an assembly.
  aliases: [tolerance stack-up, tolerance stack, tolerance stackup, tolerancing]
  broader: [Mechanical design]
  requires: [Geometric dimensioning and tolerancing]
- name: Precision engineering
  description: Designing machines that hold very small tolerances.
  aliases: [precision mechanisms, flexures, precision machine design, kinematic couplings, motion stages, precision motion]
  broader: [Mechanical design]
  requires: [Machine design]
- name: Computer-aided design
  description: Drawing and modeling designs with software.
  aliases: [CAD, CADD, computer-aided drafting, CAD software, CAD modeling, MCAD]
  roles: [CAD designer, CAD technician, CAD drafter, CAD operator, drafter, mechanical designer]
  broader: [Engineering design]
- name: Engineering design reviews
  description: Presenting a design for formal technical scrutiny.
  aliases: [preliminary design review, critical design review]
  in_context: [design reviews, PDR, CDR]
  broader: [Engineering design]
  requires: [Engineering design]
- name: Solid modeling
  description: Building three-dimensional parts and assemblies in software.
  aliases: [3D CAD, parametric modeling, assembly modeling]
  broader: [Computer-aided design]
  requires: [Technical drawing]
- name: AutoCAD
  description: Autodesk's program for two-dimensional drafting.
  kind: tool
  aliases: [Auto CAD]
  broader: [Computer-aided design]
- name: SolidWorks
  description: A program for modeling mechanical parts and assemblies.
  kind: tool
  aliases: [Solid Works]
  broader: [Computer-aided design]
- name: CATIA
  description: Design software used for aircraft and cars.
  kind: tool
  aliases: [3DEXPERIENCE]
  broader: [Computer-aided design]
- name: Creo
  description: PTC's program for parametric mechanical design.
  kind: tool
  aliases: [Pro/ENGINEER, Pro/E, ProE]
  broader: [Computer-aided design]
- name: Siemens NX
  description: Siemens's suite for design and manufacturing.
  kind: tool
  aliases: [Unigraphics, NX CAD, Solid Edge]
  in_context: [NX]
  broader: [Computer-aided design]
- name: Autodesk Inventor
  description: Autodesk's program for mechanical part modeling.
  kind: tool
  in_context: [Inventor]
  broader: [Computer-aided design]
- name: Fusion 360
  description: Autodesk's cloud tool for design and machining.
  kind: tool
  aliases: [Autodesk Fusion]
  broader: [Computer-aided design]
- name: Onshape
  description: A mechanical design program that runs in the browser.
  kind: tool
  broader: [Computer-aided design]
- name: Surface modeling
  description: Shaping smooth freeform skins in design software.
  aliases: [complex surfacing, advanced surfacing]
  broader: [Computer-aided design]
  requires: [Solid modeling]
- name: Model-based definition
  description: Putting dimensions and notes on the 3D model itself.
  aliases: [3D annotation, product manufacturing information]
  broader: [Computer-aided design]
  requires: [Solid modeling, Geometric dimensioning and tolerancing]
- name: Mechanical testing
  description: Loading parts and materials to measure how they perform.
  aliases: [tensile testing, Instron, hardness testing, structural testing, experimental mechanics, impact testing]
  roles: [mechanical test engineer]
  broader: [Mechanical engineering]
  requires: [Solid mechanics]
- name: Environmental stress testing
  description: Exposing products to heat, shock and vibration.
  aliases: [shock and vibration, vibration testing, thermal cycling, thermal vacuum, MIL-STD-810, DO-160, drop testing, TVAC]
  in_context: [environmental testing]
  broader: [Mechanical testing]
  requires: [Instrumentation]
- name: Fluid mechanics
  description: How liquids and gases flow and exert force.
  aliases: [fluid dynamics, fluid flow, hydrodynamics, mechanics of fluids, Bernoulli's equation]
  in_context: [fluids]
  broader: [Mechanical engineering]
  requires: [Classical mechanics, Multivariable calculus]
- name: Fluid statics
  description: Pressure and buoyancy in fluids at rest.
  aliases: [hydrostatics, buoyancy]
  broader: [Fluid mechanics]
  requires: [Newton's laws]
- name: Viscous flow
  description: Flow shaped by friction within the fluid.
  aliases: [Navier-Stokes, laminar flow, incompressible flow]
  broader: [Fluid mechanics]
  requires: [Fluid mechanics, Differential equations]
- name: Turbulence
  description: Irregular, swirling flow and how to model it.
  aliases: [turbulent flow, turbulence modeling, large eddy simulation, RANS]
  in_context: [Turbulence]
  broader: [Fluid mechanics]
  requires: [Viscous flow]
- name: Compressible flow
  description: Gas flow fast enough to change its density.
  aliases: [gas dynamics, shock waves, supersonic flow]
  broader: [Fluid mechanics]
  requires: [Fluid mechanics, Thermodynamics]
- name: Multiphase flow
  description: Gases, liquids and particles flowing together.
  aliases: [two-phase flow, cavitation]
  broader: [Fluid mechanics]
  requires: [Fluid mechanics]
- name: Microfluidics
  description: Handling fluids in channels finer than a hair.
  aliases: [microfluidic]
  broader: [Fluid mechanics]
  requires: [Fluid mechanics]
- name: Fluid systems design
  description: Sizing the pumps, valves and lines that move fluids.
  aliases: [fluid systems, valve design]
  roles: [fluid systems engineer, fluids engineer]
  broader: [Fluid mechanics]
  requires: [Fluid mechanics]
- name: Computational fluid dynamics
  description: Simulating flows by solving their equations numerically.
  aliases: [CFD, OpenFOAM, STAR-CCM+, flow simulation]
  roles: [CFD engineer]
  broader: [Fluid mechanics]
  requires: [Fluid mechanics, Numerical analysis]
- name: Ansys Fluent
  description: Software for simulating fluid flow and heat.
  kind: tool
  aliases: [Ansys CFX]
  broader: [Computational fluid dynamics]
  requires: [Fluid mechanics]
- name: Boundary layers
  description: The thin regions of slowed flow next to surfaces.
  aliases: [boundary layer theory, flow separation]
  broader: [Fluid mechanics]
  requires: [Viscous flow]
- name: Potential flow
  description: Idealized flow without friction or swirl.
  aliases: [inviscid flow, panel methods, vortex dynamics, irrotational flow]
  broader: [Fluid mechanics]
  requires: [Fluid mechanics, Vector calculus]
- name: Pipe flow
  description: Predicting pressure loss in pipes and ducts.
  aliases: [head loss, pipe networks, water hammer]
  in_context: [pressure drop]
  broader: [Fluid mechanics]
  requires: [Fluid mechanics]
- name: Flow measurement
  description: Measuring and visualizing how fluids move.
  aliases: [particle image velocimetry, flow visualization, anemometry]
  broader: [Fluid mechanics]
  requires: [Fluid mechanics]
- name: Turbomachinery
  description: Rotating machines that exchange energy with a fluid.
  aliases: [steam turbines, turbopumps, rotating machinery]
  in_context: [turbines, rotating equipment]
  roles: [turbomachinery engineer, rotating equipment engineer]
  broader: [Mechanical engineering]
  requires: [Fluid mechanics, Thermodynamics]
- name: Gas turbines
  description: Engines that burn fuel in a stream of compressed air.
  aliases: [jet engines, turbofan, air-breathing propulsion, turbine engines]
  broader: [Turbomachinery]
  requires: [Thermodynamic cycles, Compressible flow]
- name: Pump and compressor selection
  description: Matching fluid machines to a system's needs.
  aliases: [pump selection, pump sizing, pump curves, centrifugal compressors, NPSH]
  broader: [Turbomachinery]
  requires: [Pipe flow]
- name: Thermodynamic cycles
  description: How engines and refrigerators turn heat and work around.
  aliases: [Rankine cycle, Brayton cycle, power cycles, heat engines, exergy, thermal systems, thermal-fluid systems, vapor compression]
  broader: [Thermodynamics]
  requires: [Thermodynamics]
- name: Heat transfer
  description: How heat moves by conduction, convection and radiation.
  aliases: [heat and mass transfer, thermal sciences]
  roles: [thermal engineer]
  broader: [Mechanical engineering]
  requires: [Thermodynamics, Differential equations]
- name: Heat exchangers
  description: Equipment that passes heat from one fluid to another.
  aliases: [heat exchanger design]
  broader: [Heat transfer]
  requires: [Heat transfer, Fluid mechanics]
- name: Thermal management
  description: Keeping electronics and equipment within safe temperatures.
  aliases: [thermal design, electronics cooling, heat sinks, heat pipes, thermal interface materials, thermal control]
  roles: [thermal engineer, thermal design engineer]
  broader: [Heat transfer]
  requires: [Heat transfer]
- name: Liquid cooling
  description: Carrying heat from equipment with pumped coolant.
  aliases: [cold plates, immersion cooling, coolant loops, data center cooling, coolant distribution units]
  broader: [Thermal management]
  requires: [Heat transfer, Fluid mechanics]
- name: Thermal simulation
  description: Predicting a design's temperatures by computer.
  aliases: [thermal modeling, Icepak, FloTHERM, Thermal Desktop]
  in_context: [thermal analysis]
  roles: [thermal analyst]
  broader: [Heat transfer]
  requires: [Heat transfer]
- name: Heat conduction
  description: How heat spreads through solid material.
  aliases: [thermal conductivity, Fourier's law, thermal resistance]
  in_context: [conduction]
  broader: [Heat transfer]
  requires: [Thermodynamics, Differential equations]
- name: Convective heat transfer
  description: How moving fluids carry heat.
  aliases: [forced convection, natural convection, boiling and condensation]
  in_context: [convection]
  broader: [Heat transfer]
  requires: [Fluid mechanics, Heat conduction]
- name: Thermal radiation
  description: How surfaces exchange heat as light.
  aliases: [radiative heat transfer, radiation heat transfer, view factors]
  broader: [Heat transfer]
  requires: [Thermodynamics]
- name: Combustion
  description: How fuels burn and release heat.
  aliases: [combustors, reacting flows, flame propagation]
  roles: [combustion engineer]
  broader: [Mechanical engineering]
  requires: [Thermodynamics, General chemistry]
- name: Internal combustion engines
  description: Engines that burn fuel inside their cylinders.
  aliases: [IC engines, engine design, engine calibration]
  broader: [Automotive engineering]
  requires: [Thermodynamics]
- name: HVAC design
  description: Sizing the heating, cooling and ventilation of buildings.
  aliases: [HVAC system design, ASHRAE, heating ventilating and air conditioning design]
  roles: [HVAC engineer, HVAC designer]
  broader: [Mechanical engineering]
  requires: [Thermodynamics, Fluid mechanics]
- name: Building services engineering
  description: Coordinating a building's mechanical, electrical and plumbing systems.
  aliases: [MEPF, building mechanical systems, facilities engineering, MEP]
  roles: [MEP engineer, facilities engineer]
  broader: [Mechanical engineering]
  requires: [Technical drawing]
- name: Plumbing engineering
  description: Sizing the water and drainage systems of buildings.
  aliases: [plumbing design, plumbing system design]
  roles: [plumbing engineer, plumbing designer]
  broader: [Building services engineering]
  requires: [Pipe flow]
- name: Automotive engineering
  description: Designing road vehicles and their systems.
  aliases: [vehicle design, vehicle engineering, vehicle integration]
  in_context: [electric vehicles]
  roles: [automotive engineer, vehicle engineer]
  broader: [Mechanical engineering]
  requires: [Engineering dynamics]
- name: Vehicle dynamics
  description: How vehicles steer, brake and ride.
  aliases: [ride and handling, CarSim]
  broader: [Automotive engineering]
  requires: [Engineering dynamics]
- name: Powertrain engineering
  description: Designing the systems that drive a vehicle's wheels.
  aliases: [electric powertrain, powertrain design, vehicle electrification, hybrid powertrain]
  in_context: [powertrain]
  roles: [powertrain engineer]
  broader: [Automotive engineering]
  requires: [Engineering dynamics]
- name: Chassis engineering
  description: Designing a vehicle's frame, suspension and steering.
  aliases: [suspension design, body-in-white, vehicle structures, brake design]
  roles: [chassis engineer]
  broader: [Automotive engineering]
  requires: [Vehicle dynamics, Mechanical design]
- name: Naval architecture
  description: Designing ships and other floating structures.
  aliases: [marine engineering, ship design, ocean engineering]
  roles: [naval architect, marine engineer]
  broader: [Mechanical engineering]
  requires: [Fluid mechanics, Solid mechanics]
- name: Aerospace engineering
  description: Designing aircraft, rockets and spacecraft.
  aliases: [aeronautical engineering, aeronautics, astronautics, aerospace systems, aerospace vehicles]
  roles: [aerospace engineer, aeronautical engineer]
- name: Aerodynamics
  description: How moving air creates lift and drag.
  aliases: [aerodynamic, airfoils, lift and drag, wing theory]
  roles: [aerodynamicist, aerodynamics engineer]
  broader: [Aerospace engineering]
  requires: [Fluid mechanics]
- name: Hypersonics
  description: Flight at more than five times the speed of sound.
  aliases: [hypersonic flow, aerothermodynamics, thermal protection systems, atmospheric reentry, aerothermal]
  broader: [Aerodynamics]
  requires: [Compressible flow, Heat transfer]
- name: Wind tunnel testing
  description: Measuring the air loads on scale models.
  aliases: [wind tunnel]
  broader: [Aerodynamics]
  requires: [Aerodynamics]
- name: Flight mechanics
  description: How aircraft perform, balance and respond to controls.
  aliases: [flight dynamics, aircraft performance, stability and control, handling qualities, 6-DOF]
  broader: [Aerospace engineering]
  requires: [Engineering dynamics, Aerodynamics]
- name: Aircraft design
  description: Sizing and arranging an aircraft to meet its mission.
  aliases: [airplane design, aircraft configuration]
  broader: [Aerospace engineering]
  requires: [Aerodynamics, Flight mechanics]
- name: Aerospace structures
  description: Light structures that carry the loads of flight.
  aliases: [aircraft structures, aerostructures, airframe design, spacecraft structures]
  roles: [structures engineer]
  broader: [Aerospace engineering]
  requires: [Solid mechanics]
- name: Aeroelasticity
  description: How air loads and flexible structures interact.
  aliases: [flutter analysis, fluid-structure interaction, loads and dynamics]
  broader: [Aerospace structures]
  requires: [Aerodynamics, Mechanical vibrations]
- name: Aerospace propulsion
  description: Engines that produce thrust for flight.
  aliases: [jet propulsion, propulsion systems]
  in_context: [propulsion]
  roles: [propulsion engineer]
  broader: [Aerospace engineering]
  requires: [Thermodynamics, Fluid mechanics]
- name: Rocket propulsion
  description: Producing thrust from propellant carried on board.
  aliases: [rocket engines, solid rocket motors, propellants, thrusters]
  roles: [propulsion engineer]
  broader: [Aerospace propulsion]
  requires: [Compressible flow]
- name: Electric propulsion
  description: Driving spacecraft with electrically accelerated propellant.
  aliases: [Hall thrusters, ion thrusters, Hall effect thrusters]
  broader: [Aerospace propulsion]
  requires: [Plasma physics]
- name: Orbital mechanics
  description: Predicting and changing the paths of spacecraft.
  aliases: [astrodynamics, orbit determination, celestial mechanics, trajectory design, orbital dynamics]
  broader: [Aerospace engineering]
  requires: [Engineering dynamics, Differential equations]
- name: Spacecraft design
  description: Integrating the subsystems of satellites and probes.
  aliases: [space systems, spacecraft systems, satellite design, CubeSat, space mission design, satellite systems, flight hardware]
  in_context: [spacecraft]
  roles: [spacecraft engineer]
  broader: [Aerospace engineering]
  requires: [Orbital mechanics]
- name: Space environment
  description: The vacuum, radiation and debris that spacecraft must survive.
  aliases: [orbital debris, space radiation, outgassing, space situational awareness]
  broader: [Spacecraft design]
  requires: [Physics]
- name: Guidance, navigation and control
  description: Estimating a vehicle's motion and steering it to a goal.
  aliases: ['guidance, navigation, and control', GNC, GN&C]
  roles: [GNC engineer, flight controls engineer]
  broader: [Aerospace engineering]
  requires: [Control systems, Engineering dynamics]
- name: Spacecraft attitude control
  description: Sensing and steering the way a spacecraft points.
  aliases: [attitude control, attitude determination, attitude dynamics, reaction wheels, star trackers]
  broader: ['Guidance, navigation and control']
  requires: [Engineering dynamics, Control systems]
- name: Flight control systems
  description: The laws and hardware that steer an aircraft.
  aliases: [flight controls, fly-by-wire, autopilot design, PX4, ArduPilot]
  roles: [flight controls engineer]
  broader: ['Guidance, navigation and control']
  requires: [Flight mechanics, Control systems]
- name: Avionics engineering
  description: Designing the electronics and software that fly vehicles.
  aliases: [flight computers, avionics hardware, avionics design]
  roles: [avionics engineer, flight software engineer]
  broader: [Aerospace engineering]
  requires: [Electronics, Embedded systems]
- name: Flight software
  description: The code that runs aboard aircraft and spacecraft.
  aliases: [command and data handling]
  roles: [flight software engineer]
  broader: [Avionics engineering]
  requires: [Embedded systems]
- name: Avionics data buses
  description: The networks that link equipment aboard aircraft.
  kind: tool
  aliases: [ARINC 429, MIL-STD-1553, SpaceWire, ARINC 664, AFDX]
  broader: [Avionics engineering]
  requires: [Digital logic]
- name: Airworthiness certification
  description: Showing regulators that an aircraft design is safe.
  aliases: [DO-178, DO-178C, DO-178B, DO-254, ARP4754, ARP4754A, ARP4761, type certification, aircraft certification]
  broader: [Aerospace engineering]
  requires: [Systems engineering]
- name: Flight testing
  description: Measuring how a vehicle really behaves in the air.
  aliases: [flight test]
  roles: [flight test engineer]
  broader: [Aerospace engineering]
  requires: [Flight mechanics]
- name: Rotorcraft engineering
  description: Designing aircraft that lift themselves with rotors.
  aliases: [rotorcraft, eVTOL, VTOL, helicopter aerodynamics, propeller design]
  broader: [Aerospace engineering]
  requires: [Aerodynamics]
- name: Space mission operations
  description: Commanding and monitoring spacecraft from the ground.
  aliases: [satellite operations, spacecraft operations, launch operations, ground support equipment, ground segment, TT&C]
  roles: [mission operations engineer, satellite operator]
  broader: [Aerospace engineering]
  requires: [Spacecraft design]
- name: Launch vehicle design
  description: Sizing and staging rockets that reach orbit.
  aliases: [launch vehicles, rocketry]
  broader: [Aerospace engineering]
  requires: [Rocket propulsion, Orbital mechanics]
- name: Mass properties engineering
  description: Tracking a vehicle's weight and balance through design.
  aliases: [mass properties, mass budgets]
  broader: [Aerospace engineering]
  requires: [Statics]
- name: Robotics
  description: Building machines that sense, decide and move.
  aliases: [robotic systems, robot design, robotic platforms, robots, autonomous systems]
  except: [robotic surgery]
  roles: [robotics engineer, roboticist, robotics software engineer]
  requires: [Programming]
- name: Mechatronics
  description: Combining mechanisms, electronics and software in one product.
  aliases: [mechatronic, electromechanical systems, electro-mechanical systems]
  in_context: [electromechanical, electro-mechanical]
  roles: [mechatronics engineer, mechatronics technician, electromechanical engineer, electromechanical technician, electro-mechanical technician]
  broader: [Mechanical engineering]
  requires: [Circuit analysis, Classical mechanics]
- name: Actuators
  description: Devices that turn control signals into movement.
  aliases: [solenoids, piezoelectric actuators, actuator design, actuation systems]
  broader: [Mechatronics]
  requires: [DC circuits]
- name: Robot kinematics
  description: Relating a robot's joint angles to its position.
  aliases: [inverse kinematics, forward kinematics, Denavit-Hartenberg, manipulator kinematics]
  broader: [Robotics]
  requires: [Geometric transformations, Linear algebra]
- name: Robot control
  description: Computing the forces that make a robot move well.
  aliases: [robot dynamics, visual servoing]
  broader: [Robotics]
  requires: [Robot kinematics, Control systems]
- name: Robotic manipulation
  description: Making robot arms grasp and move objects.
  aliases: [robot manipulation, robotic arms, robot arms, manipulators, end effectors, grippers, robotic grasping]
  broader: [Robotics]
  requires: [Robot kinematics]
- name: Motion planning
  description: Finding collision-free paths for robots and vehicles.
  aliases: [path planning, trajectory planning, obstacle avoidance, trajectory generation]
  roles: [motion planning engineer]
  broader: [Robotics]
  requires: [Algorithms, Linear algebra]
- name: Mobile robots
  description: Robots that find their own way through spaces.
  aliases: [mobile robotics, robot navigation, autonomous navigation, autonomous mobile robots, AGV, AGVs, autonomous robots]
  broader: [Robotics]
  requires: [Programming, Linear algebra]
- name: Simultaneous localization and mapping
  description: Building a map while tracking one's place in it.
  aliases: [localization and mapping, visual odometry, robot localization, odometry, SLAM]
  broader: [Mobile robots]
  requires: [Kalman filtering]
- name: Sensor fusion
  description: Combining several sensors into one reliable estimate.
  aliases: [multi-sensor fusion, sensor calibration]
  broader: [Robotics]
  requires: [Probability, Linear algebra]
- name: Autonomous vehicles
  description: Vehicles that perceive the road and drive themselves.
  aliases: [autonomous driving, self-driving, automated driving]
  roles: [autonomy engineer]
  broader: [Robotics]
  requires: [Programming, Control systems]
- name: Driver assistance systems
  description: Features that help a driver steer, brake and see.
  aliases: [ADAS, driver assistance, adaptive cruise control]
  broader: [Autonomous vehicles]
  requires: [Control systems]
- name: Robot Operating System
  description: A framework that connects the programs of a robot.
  kind: tool
  aliases: [ROS2, ROS 2, MoveIt]
  in_context: [ROS]
  broader: [Robotics]
  requires: [Programming]
- name: Robot simulation
  description: Testing robots in a virtual physical world.
  aliases: [Gazebo, MuJoCo, Isaac Sim, PyBullet, sim-to-real]
  broader: [Robotics]
  requires: [Programming]
- name: Industrial robotics
  description: Programming and integrating robots on production lines.
  aliases: [industrial robots, robot programming, FANUC, KUKA, cobots, collaborative robots, robotic cells, Universal Robots]
  roles: [robot programmer, robotics technician]
  broader: [Robotics]
- name: Human-robot interaction
  description: Designing robots that work safely and naturally with people.
  aliases: [teleoperation, haptics, social robots]
  broader: [Robotics]
  requires: [Robotics]
- name: Legged robots
  description: Robots that balance, walk and run.
  aliases: [legged locomotion, humanoid robots, quadrupeds, bipedal robots, whole-body control]
  broader: [Robotics]
  requires: [Robot control]
- name: Robot perception
  description: Turning sensor data into knowledge of the surroundings.
  aliases: [robotic perception, perception systems, perception algorithms, robot vision]
  roles: [perception engineer]
  broader: [Robotics]
  requires: [Programming, Linear algebra]
- name: Soft robotics
  description: Robots made from materials that bend and stretch.
  aliases: [soft robots, bio-inspired robots]
  broader: [Robotics]
  requires: [Robotics, Solid mechanics]
- name: Multi-robot systems
  description: Coordinating teams of robots.
  aliases: [swarm robotics, multi-robot, formation control]
  broader: [Robotics]
  requires: [Mobile robots]
- name: Medical robotics
  description: Robots that assist surgery and rehabilitation.
  aliases: [surgical robotics, exoskeletons, rehabilitation robotics]
  broader: [Robotics]
  requires: [Robot control]
- name: Biomedical engineering
  description: Applying engineering to medicine and the human body.
  aliases: [bioengineering, bioeng]
  roles: [biomedical engineer, bioengineer]
  requires: [Physics, Biology]
- name: Medical device design
  description: Developing safe and effective devices for patient care.
  aliases: [medical device development, design history file, ISO 14971, IEC 62304]
  in_context: [design controls, medical devices]
  roles: [medical device engineer]
  broader: [Biomedical engineering]
  requires: [Engineering design]
- name: Biomedical instrumentation
  description: Measuring the body's signals with electronic instruments.
  aliases: [bioinstrumentation, medical instrumentation, biomedical signals, bioelectronics]
  broader: [Biomedical engineering]
  requires: [Circuit analysis, Physiology]
- name: Tissue engineering
  description: Growing living tissue to repair the body.
  aliases: [bioprinting, tissue scaffolds]
  broader: [Biomedical engineering]
  requires: [Biomaterials, Biology]
- name: Neural engineering
  description: Building devices that record or stimulate nerves.
  aliases: [neuroengineering, brain-computer interfaces, brain-machine interfaces, neural interfaces, neuroprosthetics]
  broader: [Biomedical engineering]
  requires: [Signal processing, Physiology]
- name: Engineering measurements
  description: Sensors, data acquisition and uncertainty analysis in engineering experiments.
  aliases: [mechanical measurements, measurements and instrumentation, instrumentation and measurement, engineering experimentation, measurement and data analysis]
  broader: [Instrumentation]
  requires: [General physics]
- name: Thermal system design
  description: Sizing and optimizing heat exchangers, pumps and piping as one thermal-fluid system.
  aliases: [design of thermal systems, thermal-fluid systems design, thermal fluids design]
  broader: [Mechanical engineering]
  requires: [Heat transfer, Fluid mechanics]
- name: Biotransport
  description: Fluid flow, heat transfer and mass transfer in living systems.
  aliases: [biomedical transport, biological transport phenomena, biofluid mechanics, transport in biological systems]
  broader: [Biomedical engineering]
  requires: [Differential equations]
- name: Marine hydrodynamics
  description: Waves, ship resistance, propulsion and seakeeping.
  aliases: [ship hydrodynamics, ship resistance and propulsion, seakeeping, ocean wave mechanics]
  broader: [Naval architecture]
  requires: [Fluid mechanics]
- name: Ship structures
  description: The strength of hull girders, plating and offshore structures.
  aliases: [marine structures, ship structural design, offshore structures]
  broader: [Naval architecture]
  requires: [Solid mechanics]
- name: Marine power systems
  description: Designing a ship's propulsion plant and auxiliary machinery.
  aliases: [marine propulsion, ship power systems, marine power plants]
  broader: [Naval architecture]
  requires: [Thermodynamics]
- name: Agricultural structures
  description: Designing farm buildings and greenhouses and controlling their environment.
  aliases: [farm structures, agricultural buildings, agricultural structures design]
  broader: [Agricultural engineering]
  requires: [Statics]
- name: Medical imaging systems
  description: The physics and reconstruction of X-ray, CT, MRI and ultrasound images.
  aliases: [bioimaging, biomedical imaging systems]
  broader: [Biomedical engineering]
  requires: [Signals and systems]
