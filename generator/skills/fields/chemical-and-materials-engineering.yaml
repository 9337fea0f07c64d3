field: Chemical, materials and energy engineering
origin: model-written
skills:
- name: Chemical engineering
  description: Turning raw materials into products at industrial scale.
  aliases: [chemical processes, chemical processing, chemical process engineering]
  roles: [chemical engineer, chemical process engineer]
  requires: [General chemistry, Calculus]
- name: Material and energy balances
  description: Accounting for everything that enters and leaves a process.
  aliases: [mass balances, material balances, mass and energy balances, heat and material balances, chemical process principles, chemical process calculations]
  broader: [Chemical engineering]
  requires: [Stoichiometry, Algebra]
- name: Phase equilibria
  description: How mixtures divide between vapor, liquid and solid.
  aliases: [phase equilibrium, vapor-liquid equilibrium, fugacity, equations of state, activity coefficients]
  broader: [Chemical engineering]
  requires: [Thermodynamics]
- name: Transport phenomena
  description: The shared laws of momentum, heat and mass flow.
  aliases: [momentum transfer, transport processes]
  broader: [Chemical engineering]
  requires: [Differential equations, Material and energy balances]
- name: Mass transfer
  description: How substances diffuse and move between phases.
  aliases: [Fick's law, molecular diffusion, mass transport]
  in_context: [diffusion]
  broader: [Transport phenomena]
  requires: [Fluid mechanics, Differential equations]
- name: Separation processes
  description: Splitting mixtures into purer streams.
  aliases: [liquid-liquid extraction, gas absorption, solvent extraction, ion exchange, equilibrium stage operations, chemical separations]
  in_context: [separations]
  broader: [Chemical engineering]
  requires: [Phase equilibria, Mass transfer]
- name: Membrane processes
  description: Separating mixtures through selective barriers.
  aliases: [membrane separation, reverse osmosis, ultrafiltration, membrane filtration, nanofiltration]
  broader: [Separation processes]
  requires: [Mass transfer]
- name: Distillation
  description: Separating liquids by their different boiling points.
  aliases: [distillation columns, McCabe-Thiele, fractional distillation]
  in_context: [Distillation]
  broader: [Separation processes]
  requires: [Phase equilibria, Material and energy balances]
- name: Industrial crystallization
  description: Growing pure solids from solution at scale.
  aliases: [crystallizers]
  in_context: [crystallization]
  broader: [Separation processes]
  requires: [Phase equilibria]
- name: Unit operations
  description: The standard equipment steps of a process plant.
  aliases: [fluidization, spray drying, chemical engineering laboratory]
  in_context: [Unit operations, process equipment]
  broader: [Chemical engineering]
  requires: [Fluid mechanics, Heat transfer]
- name: Chemical reaction engineering
  description: Sizing reactors from the rates of their reactions.
  aliases: [reaction engineering, chemical reactors, CSTR, plug flow, batch reactors, kinetics and reactor design, chemical reactor design]
  in_context: [reactor design]
  broader: [Chemical engineering]
  requires: [Chemical kinetics, Material and energy balances]
- name: Chemical process design
  description: Combining equipment into a safe and profitable plant.
  aliases: [plant design, process synthesis, equipment sizing, front-end engineering design]
  in_context: [process design]
  roles: [process design engineer]
  broader: [Chemical engineering]
  requires: [Chemical reaction engineering, Separation processes]
- name: Piping and instrumentation diagrams
  description: Drawings of a plant's equipment, lines and controls.
  aliases: [P&ID, P&IDs, process flow diagrams, PFDs]
  broader: [Chemical engineering]
- name: Process simulation
  description: Modeling a whole plant's flows by computer.
  aliases: [CHEMCAD]
  broader: [Chemical process design]
  requires: [Material and energy balances, Thermodynamics]
- name: Heat integration
  description: Reusing heat between the streams of a plant.
  aliases: [pinch analysis, waste heat recovery]
  broader: [Chemical process design]
  requires: [Heat exchangers]
- name: Aspen Plus
  description: Software for simulating chemical plants.
  kind: tool
  aliases: [HYSYS, Aspen HYSYS]
  broader: [Process simulation]
  requires: [Material and energy balances]
- name: Process control
  description: Holding a plant's temperatures, levels and flows on target.
  aliases: [process dynamics, advanced process control, cascade control, feedforward control]
  roles: [process control engineer]
  broader: [Control systems]
  requires: [Differential equations]
- name: Process safety
  description: Preventing fires, explosions and releases in plants.
  aliases: [process safety management, safety instrumented systems, pressure relief]
  roles: [process safety engineer]
  broader: [Chemical engineering]
  requires: [Unit operations]
- name: Process hazard analysis
  description: Reviewing a plant step by step for dangers.
  aliases: [HAZOP, LOPA, HAZID]
  broader: [Process safety]
  requires: [Piping and instrumentation diagrams]
- name: Process scale-up
  description: Moving a process from the bench to full production.
  aliases: [pilot plant, bench scale]
  in_context: [scale-up, pilot scale, tech transfer]
  roles: [process development engineer]
  broader: [Chemical engineering]
  requires: [Unit operations]
- name: Bioprocess engineering
  description: Making products with living cells at scale.
  aliases: [biochemical engineering, bioprocessing, bioreactors, upstream processing]
  roles: [bioprocess engineer]
  broader: [Chemical engineering]
  requires: [Material and energy balances, Microbiology]
- name: Downstream processing
  description: Purifying the products made by cells.
  aliases: [bioseparations, tangential flow filtration, downstream purification]
  broader: [Bioprocess engineering]
  requires: [Separation processes, Biochemistry]
- name: Particle technology
  description: Making, measuring and handling powders.
  aliases: [powder processing, particle size analysis, powder handling, granulation]
  broader: [Chemical engineering]
  requires: [Fluid mechanics]
- name: Rheology
  description: How thick fluids and soft solids flow.
  aliases: [non-Newtonian fluids, rheometer, viscometry]
  broader: [Chemical engineering]
  requires: [Fluid mechanics]
- name: Petroleum engineering
  description: Finding ways to recover oil and gas.
  roles: [petroleum engineer, reservoir engineer, drilling engineer]
  broader: [Chemical engineering]
  requires: [Fluid mechanics, Thermodynamics]
- name: Reservoir engineering
  description: Predicting how much oil and gas rock will yield.
  aliases: [reservoir simulation, enhanced oil recovery, flow in porous media]
  roles: [reservoir engineer]
  broader: [Petroleum engineering]
  requires: [Fluid mechanics, Phase equilibria]
- name: Drilling engineering
  description: Planning and completing deep wells.
  aliases: [directional drilling, hydraulic fracturing, drilling fluids]
  roles: [drilling engineer]
  broader: [Petroleum engineering]
  requires: [Fluid mechanics, Solid mechanics]
- name: Petroleum refining
  description: Turning crude oil and gas into fuels and chemicals.
  aliases: [oil refining, refinery operations, natural gas processing, catalytic cracking]
  broader: [Chemical engineering]
  requires: [Separation processes]
- name: Materials science
  description: How a material's structure sets its properties.
  aliases: [materials engineering, materials science and engineering, engineering materials, material properties, properties of materials, MatSE, engrg materials, behavior of materials, advanced materials]
  roles: [materials engineer, materials scientist]
  requires: [General chemistry]
- name: Crystal structure
  description: How atoms are arranged in ordered solids.
  aliases: [crystallography, crystal lattices, Miller indices, crystalline solids, structure of materials]
  broader: [Materials science]
  requires: [Chemical bonding]
- name: Microstructure
  description: The grains and defects that govern a material's behavior.
  in_context: [Microstructure]
  broader: [Materials science]
  requires: [Crystal structure]
- name: Phase diagrams
  description: Maps of which phases are stable, and how they change.
  aliases: [CALPHAD]
  broader: [Materials science]
  requires: [Thermodynamics]
- name: Mechanical behavior of materials
  description: Why materials are strong, stiff, tough or brittle.
  aliases: [strengthening mechanisms, deformation mechanisms, mechanical behavior, mechanical properties]
  broader: [Materials science]
  requires: [Crystal structure, Stress analysis]
- name: Materials selection
  description: Choosing the right material for a part's duty.
  aliases: [selection of materials]
  broader: [Materials science]
  requires: [Materials science]
- name: Metallurgy
  description: Making and strengthening metals and alloys.
  aliases: [metallurgical, alloys, superalloys, metallic materials, physical metallurgy]
  roles: [metallurgist, metallurgical engineer]
  broader: [Materials science]
  requires: [Phase diagrams]
- name: Heat treatment
  description: Changing a metal's properties by heating and cooling.
  aliases: [heat treating, heat treat, quenching and tempering]
  in_context: [annealing]
  broader: [Metallurgy]
- name: Extractive metallurgy
  description: Winning and refining metals from ore.
  aliases: [hydrometallurgy, pyrometallurgy, smelting, steelmaking]
  broader: [Metallurgy]
  requires: [Chemical thermodynamics]
- name: Powder metallurgy
  description: Pressing and heating metal powder into parts.
  aliases: [sintering, hot isostatic pressing]
  broader: [Metallurgy]
  requires: [Materials science]
- name: Corrosion
  description: How metals degrade and how to protect them.
  aliases: [corrosion control, corrosion resistance]
  roles: [corrosion engineer]
  broader: [Materials science]
  requires: [Redox reactions]
- name: Polymer science
  description: The structure and properties of plastics and rubbers.
  aliases: [polymers, polymeric materials, elastomers, thermoplastics, thermosets, polymer engineering]
  roles: [polymer engineer, polymer scientist, plastics engineer]
  broader: [Materials science]
  requires: [General chemistry]
- name: Polymer physics
  description: How long molecules coil, flow and harden.
  aliases: [glass transition, rubber elasticity]
  broader: [Polymer science]
  requires: [Polymer science, Thermodynamics]
- name: Ceramic materials
  description: Hard, heat-resistant solids such as oxides and glasses.
  aliases: [ceramic engineering, ceramic processing, refractories, glass science, technical ceramics]
  roles: [ceramic engineer]
  broader: [Materials science]
  requires: [Crystal structure]
- name: Composite materials
  description: Materials that combine strong fibers with a binder.
  aliases: [carbon fiber, composite structures, fiber-reinforced, mechanics of composites]
  in_context: [composites, laminates]
  roles: [composites engineer, composite technician]
  broader: [Materials science]
  requires: [Materials science]
- name: Composites manufacturing
  description: Laying up and curing fiber-reinforced parts.
  aliases: [composite layup, prepreg, composite manufacturing, filament winding, resin infusion, composite fabrication]
  roles: [composite technician]
  broader: [Composite materials]
- name: Electronic materials
  description: Materials chosen for electrical, magnetic or optical behavior.
  aliases: [dielectrics, optical materials, semiconductor materials, dielectric materials, electronic properties of materials]
  broader: [Materials science]
  requires: [Crystal structure, Electromagnetism]
- name: Magnetic materials
  description: Materials that guide fields or hold magnetism.
  aliases: [ferromagnetism, permanent magnets, ferrites]
  broader: [Electronic materials]
  requires: [Magnetism, Materials science]
- name: Biomaterials
  description: Materials made to work inside the body.
  aliases: [biocompatibility, hydrogels, ISO 10993]
  broader: [Materials science]
  requires: [Materials science, Biology]
- name: Nanotechnology
  description: Making and using structures billionths of a meter across.
  aliases: [nanomaterials, nanoparticles, nanoscience, nanostructures, quantum dots, carbon nanotubes]
  roles: [nanosystems engineer]
  broader: [Materials science]
  requires: [General chemistry, Physics]
- name: Two-dimensional materials
  description: Sheets and tubes only a few atoms thick.
  aliases: [graphene, 2D materials]
  broader: [Nanotechnology]
  requires: [Materials science]
- name: Coatings and surface treatment
  description: Finishing surfaces to resist wear and corrosion.
  aliases: [surface treatments, surface engineering, thermal spray, surface finishing]
  in_context: [coatings]
  broader: [Materials science]
  requires: [Chemistry]
- name: Electroplating
  description: Coating parts with metal by electric current.
  aliases: [anodizing, electrodeposition, electroless plating]
  in_context: [plating]
  broader: [Coatings and surface treatment]
  requires: [Redox reactions]
- name: Adhesive bonding
  description: Joining and sealing parts with glues and resins.
  aliases: [structural adhesives, conformal coating, underfill]
  in_context: [adhesives]
  broader: [Materials science]
- name: Materials characterization
  description: Measuring a material's structure and composition.
  aliases: [materials analysis, characterization of materials]
  broader: [Materials science]
  requires: [Materials science]
- name: Electron microscopy
  description: Imaging very fine detail with beams of electrons.
  aliases: [scanning electron microscopy, transmission electron microscopy, scanning electron microscope, SEM/EDS, SEM/EDX, focused ion beam]
  in_context: [TEM, FIB, SEM]
  broader: [Materials characterization]
  requires: [Physics]
- name: Scanning probe microscopy
  description: Mapping surfaces with a very sharp tip.
  aliases: [atomic force microscopy, scanning tunneling microscopy]
  in_context: [AFM]
  broader: [Materials characterization]
  requires: [Physics]
- name: X-ray diffraction
  description: Finding crystal structure from scattered X-rays.
  aliases: [XRD, X-ray crystallography, X-ray scattering, neutron scattering]
  broader: [Materials characterization]
  requires: [Crystal structure]
- name: Thermal characterization
  description: Measuring how materials change as they are heated.
  aliases: [differential scanning calorimetry, thermogravimetric analysis, dynamic mechanical analysis]
  in_context: [DSC, TGA, thermal analysis]
  broader: [Materials characterization]
  requires: [Heat and temperature]
- name: Metallography
  description: Polishing and examining metals under the microscope.
  aliases: [metallographic, microsectioning]
  in_context: [cross-sectioning]
  broader: [Materials characterization]
  requires: [Microstructure]
- name: Surface analysis
  description: Measuring the chemistry of a material's outermost atoms.
  aliases: [XPS, photoelectron spectroscopy, Auger spectroscopy, TOF-SIMS]
  broader: [Materials characterization]
  requires: [Atomic structure]
- name: Failure analysis
  description: Finding out why a part or device broke.
  aliases: [fractography, failure analyses, fault isolation, failure investigation, failure mechanisms]
  roles: [failure analysis engineer]
  broader: [Reliability engineering, Materials science]
- name: Nondestructive testing
  description: Finding flaws in parts without harming them.
  aliases: [non-destructive testing, NDT, nondestructive evaluation, eddy current, magnetic particle, liquid penetrant, non-destructive inspection]
  roles: [NDT technician, NDT inspector]
  broader: [Materials science]
- name: Ultrasonic testing
  description: Finding hidden flaws with high-frequency sound.
  aliases: [ultrasonic inspection, acoustic microscopy]
  broader: [Nondestructive testing]
- name: Computational materials science
  description: Predicting materials' properties by simulation.
  aliases: [materials modeling, materials informatics, phase-field]
  broader: [Materials science]
  requires: [Materials science, Programming]
- name: Crystal defects
  description: The flaws in crystals that control strength and conduction.
  aliases: [point defects, grain boundaries, line defects]
  in_context: [dislocations]
  broader: [Materials science]
  requires: [Crystal structure]
- name: Phase transformations
  description: How new phases form and grow within solids.
  aliases: [solidification, nucleation and growth, martensite, precipitation hardening, solid-state diffusion, kinetics of materials]
  broader: [Materials science]
  requires: [Phase diagrams]
- name: Smart materials
  description: Materials that change shape or properties on command.
  aliases: [shape memory alloys, piezoelectric materials, ferroelectrics, metamaterials]
  broader: [Materials science]
  requires: [Materials science]
- name: Nuclear engineering
  description: Putting nuclear reactions and radiation to practical use.
  aliases: [nuclear energy, nuclear power, nuclear technology, nuclear engrg]
  roles: [nuclear engineer]
  requires: [Modern physics, Differential equations]
- name: Reactor physics
  description: How neutrons sustain a controlled chain reaction.
  aliases: [nuclear reactors, nuclear fission, criticality safety, reactor kinetics, reactor theory]
  roles: [reactor engineer]
  broader: [Nuclear engineering]
  requires: [Nuclear physics, Differential equations]
- name: Neutron transport
  description: Computing how neutrons travel through matter.
  aliases: [neutronics, MCNP, neutron diffusion, radiation transport, OpenMC]
  broader: [Reactor physics]
  requires: [Nuclear physics, Partial differential equations]
- name: Reactor thermal hydraulics
  description: How coolant removes heat from a reactor core.
  aliases: [thermal hydraulics, RELAP]
  broader: [Nuclear engineering]
  requires: [Heat transfer, Fluid mechanics]
- name: Nuclear fuel cycle
  description: Making, using and disposing of reactor fuel.
  aliases: [nuclear fuel, spent fuel, radioactive waste, uranium enrichment]
  broader: [Nuclear engineering]
  requires: [Radioactivity]
- name: Nuclear safety
  description: Analyzing and preventing accidents at nuclear facilities.
  aliases: [reactor safety, probabilistic risk assessment, nuclear licensing, NQA-1]
  broader: [Nuclear engineering]
  requires: [Reactor physics]
- name: Radiation detection
  description: Measuring ionizing radiation and designing shields against it.
  aliases: [radiation detectors, radiation shielding, gamma spectroscopy, scintillators, radiation measurement]
  roles: [health physicist]
  broader: [Nuclear engineering]
  requires: [Radioactivity]
- name: Fusion energy
  description: Releasing power by joining light nuclei.
  aliases: [nuclear fusion, tokamak, magnetic confinement, inertial confinement, stellarator]
  broader: [Nuclear engineering]
  requires: [Plasma physics]
- name: Nuclear materials
  description: How radiation damages fuels and structures.
  aliases: [radiation damage, irradiation effects, fuel cladding]
  broader: [Nuclear engineering]
  requires: [Materials science, Radioactivity]
- name: Energy systems
  description: How energy is produced, converted, stored and used.
  aliases: [energy engineering, energy conversion, energy technologies]
  roles: [energy engineer]
  requires: [Physics]
- name: Renewable energy
  description: Power from sun, wind, water and other lasting sources.
  aliases: [alternative energy, sustainable energy]
  roles: [renewable energy engineer]
  broader: [Energy systems]
- name: Solar energy
  description: Turning sunlight into electricity and heat.
  aliases: [photovoltaics, solar cells, solar power, PVsyst, solar thermal, PV system design]
  roles: [solar engineer, solar designer]
  broader: [Renewable energy]
  requires: [DC circuits]
- name: Wind energy
  description: Turning moving air into electric power.
  aliases: [wind power, wind farms, offshore wind]
  broader: [Renewable energy]
  requires: [Physics]
- name: Hydropower
  description: Generating electricity from falling water.
  aliases: [hydroelectric, pumped storage]
  broader: [Renewable energy]
  requires: [Fluid mechanics]
- name: Bioenergy
  description: Making fuel and power from plants and waste.
  aliases: [biofuels, biodiesel, biogas, biomass conversion]
  broader: [Renewable energy]
  requires: [Chemistry]
- name: Geothermal energy
  description: Drawing heat and power from the ground.
  aliases: [geothermal systems, geothermal power]
  broader: [Renewable energy]
  requires: [Thermodynamics]
- name: Energy storage
  description: Holding energy until it is needed.
  aliases: [BESS, battery energy storage, supercapacitors, grid storage]
  broader: [Energy systems]
  requires: [Physics]
- name: Battery technology
  description: The chemistry and design of rechargeable cells.
  aliases: [lithium-ion, Li-ion, battery cells, battery chemistry, battery materials, battery design]
  in_context: [batteries]
  roles: [battery engineer, cell engineer]
  broader: [Energy storage]
  requires: [Electrochemistry]
- name: Battery testing
  description: Cycling cells to measure their life and safety.
  aliases: [cell cycling, battery cyclers, thermal runaway, UN 38.3]
  broader: [Battery technology]
  requires: [DC circuits]
- name: Fuel cells
  description: Making electricity from hydrogen, and hydrogen from electricity.
  broader: [Energy systems]
  requires: [Electrochemistry]
- name: Energy efficiency
  description: Finding and cutting wasted energy in buildings and plants.
  aliases: [energy management]
  roles: [energy auditor, energy manager, energy engineer]
  broader: [Energy systems]
- name: Building energy modeling
  description: Simulating how much energy a building will use.
  aliases: [energy modeling, EnergyPlus, eQUEST, building energy simulation]
  roles: [energy modeler]
  broader: [Energy efficiency]
  requires: [Heat transfer]
- name: Carbon capture
  description: Removing carbon dioxide from exhaust or the air.
  aliases: [direct air capture, CCUS, CO2 capture]
  broader: [Energy systems]
  requires: [Separation processes]
- name: Hydrogen energy
  description: Making, storing and using hydrogen as a fuel.
  aliases: [electrolyzers, hydrogen production, hydrogen storage, green hydrogen]
  broader: [Energy systems]
  requires: [General chemistry]
- name: Chemical engineering thermodynamics
  description: Equations of state, fugacity, and phase and reaction equilibria of mixtures.
  aliases: [chemical process thermodynamics, thermodynamics for chemical engineers]
  broader: [Chemical engineering]
  requires: [Material and energy balances]
- name: Thermodynamics of materials
  description: Free energy, solutions and phase equilibria in metals, ceramics and polymers.
  aliases: [materials thermodynamics, metallurgical thermodynamics]
  broader: [Materials science]
  requires: [General chemistry, Calculus]
- name: Materials processing
  description: Casting, forming, sintering and depositing materials to control their microstructure.
  aliases: [processing of materials, materials synthesis and processing]
  broader: [Materials science]
  requires: [Materials science]
- name: Petroleum production engineering
  description: Well completion, inflow performance, artificial lift and stimulation of oil and gas wells.
  aliases: [well completions, artificial lift, oil and gas production engineering]
  broader: [Petroleum engineering]
  requires: [Fluid mechanics]
- name: Formation evaluation
  description: Reading well logs and cores for porosity, permeability and fluid saturation.
  aliases: [well logging, petrophysics, well log analysis]
  broader: [Petroleum engineering]
  requires: [Geology]
- name: Mineral processing
  description: Crushing, grinding and flotation to separate minerals from ore.
  aliases: [ore dressing, mineral beneficiation]
  broader: [Mining engineering]
  requires: [General chemistry]
- name: Industrial radiography
  description: Inspecting welds and castings with X-rays and gamma rays.
  aliases: [radiographic testing, radiographic inspection]
  broader: [Nondestructive testing]
- name: Magnetic particle and penetrant testing
  description: Revealing surface cracks with magnetic particles or liquid penetrant.
  aliases: [magnetic particle testing, liquid penetrant testing, magnetic particle inspection, dye penetrant]
  broader: [Nondestructive testing]
- name: Eddy current testing
  description: Finding flaws in conductive parts by electromagnetic induction.
  aliases: [eddy current inspection]
  broader: [Nondestructive testing]
