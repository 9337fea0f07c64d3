field: Physics and astronomy
origin: model-written
skills:
- name: Physics
  description: The study of matter, energy, forces and motion.
  aliases: [applied physics]
  roles: [physicist, physics teacher]
  requires: [Algebra]
- name: Physical science
  description: A first survey of physics, chemistry and astronomy.
  broader: [Physics]
- name: Classical mechanics
  description: How forces set everyday objects in motion.
  aliases: [Newtonian mechanics]
  in_context: [mechanics]
  broader: [Physics]
  requires: [Algebra, Trigonometry]
- name: Kinematics
  description: Describing motion by position, velocity and acceleration.
  aliases: [velocity and acceleration, equations of motion]
  broader: [Classical mechanics]
  requires: [Algebra, Vectors]
- name: Projectile motion
  description: The paths of objects thrown under gravity.
  in_context: [free fall]
  broader: [Kinematics]
  requires: [Kinematics, Trigonometry]
- name: Newton's laws
  description: The rules that relate force, mass and acceleration.
  aliases: [laws of motion, forces and motion, force and motion]
  broader: [Classical mechanics]
  requires: [Kinematics]
- name: Work and energy
  description: How forces transfer energy, and why it is conserved.
  aliases: [conservation of energy, kinetic energy, potential energy]
  broader: [Classical mechanics]
  requires: [Newton's laws]
- name: Momentum and collisions
  description: What is conserved when bodies push on one another.
  aliases: [conservation of momentum, linear momentum, impulse and momentum, energy and momentum, elastic collisions]
  broader: [Classical mechanics]
  requires: [Newton's laws]
- name: Rotational motion
  description: How torques make bodies spin.
  aliases: [rotational dynamics, moment of inertia, moments of inertia]
  in_context: [torque]
  broader: [Classical mechanics]
  requires: [Newton's laws]
- name: Gravitation
  description: The attraction between masses and the orbits it produces.
  aliases: [Kepler's laws, planetary motion, Newtonian gravity, law of gravity]
  broader: [Classical mechanics]
  requires: [Newton's laws]
- name: Oscillations
  description: Motion that repeats around a resting point.
  aliases: [harmonic motion, harmonic oscillators, oscillatory motion]
  in_context: [resonance, Oscillations]
  broader: [Classical mechanics]
  requires: [Newton's laws, Trigonometry]
- name: Normal modes
  description: The patterns in which linked oscillators move together.
  aliases: [coupled oscillators, small oscillations]
  broader: [Oscillations]
  requires: [Oscillations, Eigenvalues and eigenvectors]
- name: Wave motion
  description: How disturbances travel and carry energy.
  aliases: [wave propagation, mechanical waves, standing waves, wave phenomena, Doppler effect]
  in_context: [waves]
  broader: [Physics]
  requires: [Oscillations]
- name: Analytical mechanics
  description: Deriving motion from energy functions and least action.
  aliases: [Lagrangian mechanics, Lagrange's equations, Lagrangian dynamics, intermediate mechanics, theoretical mechanics, classical dynamics]
  broader: [Classical mechanics]
  requires: [Classical mechanics, Differential equations]
- name: Hamiltonian mechanics
  description: Describing motion as a flow of positions and momenta.
  aliases: [Hamiltonian dynamics, canonical transformations, Hamilton-Jacobi, Poisson brackets, Hamilton's equations]
  broader: [Analytical mechanics]
  requires: [Analytical mechanics]
- name: Friction
  description: The force that resists sliding between surfaces.
  aliases: [dry friction, static friction, coefficient of friction, frictional forces]
  in_context: [Friction]
  broader: [Classical mechanics]
  requires: [Newton's laws]
- name: Center of mass
  description: The balance point of a body or system.
  aliases: [center of gravity, systems of particles]
  in_context: [centroids]
  broader: [Classical mechanics]
  requires: [Newton's laws]
- name: Angular momentum
  description: The conserved measure of spinning motion.
  broader: [Classical mechanics]
  requires: [Rotational motion, Momentum and collisions]
- name: Circular motion
  description: The forces that keep a body on a curved path.
  aliases: [centripetal force, centripetal acceleration]
  broader: [Classical mechanics]
  requires: [Newton's laws]
- name: Acoustics
  description: How sound is made, travels and is absorbed.
  aliases: [sound waves, acoustical engineering, acoustic design, acoustic measurements, physics of sound]
  roles: [acoustic engineer, acoustical engineer, acoustics engineer]
  broader: [Physics]
  requires: [Wave motion]
- name: Underwater acoustics
  description: How sound travels and is used in water.
  aliases: [sonar, hydrophones]
  broader: [Acoustics]
  requires: [Acoustics]
- name: Electromagnetism
  description: Electric and magnetic fields and their effects.
  aliases: [electricity and magnetism, electromagnetics, electromagnetic fields, electromagnetic theory, electric and magnetic fields]
  broader: [Physics]
  requires: [Classical mechanics, Vectors]
- name: Electrostatics
  description: Forces and fields of charges at rest.
  aliases: [electric fields, Coulomb's law, electric charge]
  broader: [Electromagnetism]
  requires: [Vectors, Newton's laws]
- name: Electric potential
  description: The energy each unit of charge has in a field.
  aliases: [electrostatic potential]
  broader: [Electrostatics]
  requires: [Electrostatics, Work and energy]
- name: Gauss's law
  description: Relating electric flux to the charge enclosed.
  aliases: [electric flux]
  broader: [Electrostatics]
  requires: [Electrostatics, Integral calculus]
- name: Magnetism
  description: Fields and forces produced by currents and magnets.
  aliases: [magnetic fields, magnetostatics, Ampere's law, Biot-Savart]
  broader: [Electromagnetism]
  requires: [Electrostatics]
- name: Electromagnetic induction
  description: How changing magnetic fields drive electric currents.
  aliases: [Faraday's law, Lenz's law]
  broader: [Electromagnetism]
  requires: [Magnetism]
- name: Maxwell's equations
  description: The four laws that govern electric and magnetic fields.
  broader: [Electromagnetism]
  requires: [Electromagnetic induction, Vector calculus]
- name: Electromagnetic waves
  description: Traveling fields, from radio waves to light.
  aliases: [electromagnetic radiation, plane waves, electromagnetic spectrum, fields and waves]
  broader: [Electromagnetism]
  requires: [Electromagnetic induction, Wave motion]
- name: Electrodynamics
  description: The advanced theory of moving charges and radiation.
  aliases: [multipole expansion, intermediate electricity and magnetism, electromagnetic fields and waves]
  broader: [Electromagnetism]
  requires: [Maxwell's equations, Partial differential equations]
- name: Optics
  description: How light travels, bends and forms images.
  aliases: [optical physics]
  roles: [optical engineer, optics technician]
  broader: [Physics]
  requires: [Wave motion, Trigonometry]
- name: Geometrical optics
  description: Tracing light rays through lenses and mirrors.
  aliases: [geometric optics, ray optics, reflection and refraction, Snell's law]
  broader: [Optics]
  requires: [Trigonometry]
- name: Wave optics
  description: Interference, diffraction and polarization of light.
  aliases: [physical optics, interference and diffraction]
  in_context: [diffraction, polarization, interference]
  broader: [Optics]
  requires: [Wave motion]
- name: Optical design
  description: Designing lenses and the instruments built from them.
  aliases: [lens design, optical systems, optical engineering]
  roles: [optical engineer, optical designer]
  broader: [Optics]
  requires: [Geometrical optics]
- name: Zemax
  description: Software for designing and analyzing lenses.
  kind: tool
  aliases: [OpticStudio]
  broader: [Optical design]
  requires: [Geometrical optics]
- name: Illumination optics
  description: Shaping light for lamps, displays and projectors.
  aliases: [illumination design, non-imaging optics, stray light analysis, LightTools]
  broader: [Optical design]
  requires: [Geometrical optics, Radiometry]
- name: Radiometry
  description: Measuring the power, brightness and color of light.
  aliases: [photometry, optical metrology, optical testing]
  broader: [Optics]
  requires: [Optics]
- name: Lasers
  description: Sources of intense, coherent light.
  aliases: [laser physics, laser systems]
  in_context: [Lasers]
  roles: [laser engineer, laser technician]
  broader: [Optics]
  requires: [Optics, Modern physics]
- name: Quantum optics
  description: How single photons interact with atoms.
  aliases: [cavity QED, entangled photons]
  broader: [Optics]
  requires: [Quantum mechanics, Optics]
- name: Interferometry
  description: Measuring tiny distances with overlapping light waves.
  aliases: [interferometers]
  broader: [Optics]
  requires: [Wave optics]
- name: Fourier optics
  description: Treating lenses and images with frequency analysis.
  aliases: [holography, modulation transfer function, wavefront sensing, adaptive optics]
  broader: [Optics]
  requires: [Wave optics, Fourier transforms]
- name: Nonlinear optics
  description: How intense light changes color and shape in materials.
  aliases: [ultrafast optics, harmonic generation, ultrafast lasers]
  broader: [Optics]
  requires: [Lasers, Electromagnetic waves]
- name: Optomechanical design
  description: Mounting and aligning optics so that they stay true.
  aliases: [optomechanical, opto-mechanical, optical alignment, optomechanics]
  roles: [optomechanical engineer]
  broader: [Optics]
  requires: [Geometrical optics, Mechanical design]
- name: Biomedical optics
  description: Using light to image and treat living tissue.
  aliases: [biophotonics, optical coherence tomography, optical imaging]
  broader: [Optics]
  requires: [Optics]
- name: Polarization of light
  description: The direction in which a light wave's field swings.
  aliases: [polarized light, birefringence, polarimetry]
  broader: [Optics]
  requires: [Electromagnetic waves]
- name: Color science
  description: Measuring and reproducing the colors that people see.
  aliases: [colorimetry, color calibration]
  broader: [Optics]
  requires: [Optics]
- name: Thermodynamics
  description: The laws of heat, work, energy and entropy.
  aliases: [thermal physics, thermodynamic, laws of thermodynamics, engineering thermodynamics, applied thermodynamics]
  broader: [Physics]
  requires: [Calculus, Classical mechanics]
- name: Heat and temperature
  description: How substances warm, expand and change state.
  aliases: [specific heat, heat capacity, thermal expansion, latent heat]
  broader: [Thermodynamics]
  requires: [Algebra]
- name: Entropy
  description: A measure of dispersed energy that limits every engine.
  aliases: [second law of thermodynamics, Carnot cycle]
  in_context: [Entropy]
  broader: [Thermodynamics]
  requires: [Heat and temperature, Work and energy]
- name: Kinetic theory
  description: Explaining gases by the motion of their molecules.
  aliases: [Boltzmann equation, Maxwell-Boltzmann distribution]
  broader: [Thermodynamics]
  requires: [Newton's laws, Gas laws]
- name: Statistical mechanics
  description: Deriving bulk behavior from the statistics of particles.
  aliases: [statistical physics, statistical thermodynamics, partition functions, canonical ensemble, Ising model]
  broader: [Physics]
  requires: [Thermodynamics, Probability]
- name: Phase transitions
  description: Abrupt changes in the state of matter.
  aliases: [critical phenomena, renormalization group]
  broader: [Statistical mechanics]
  requires: [Thermodynamics]
- name: Quantum statistics
  description: How identical particles share energy states.
  aliases: [Fermi-Dirac, Bose-Einstein, Fermi gas]
  broader: [Statistical mechanics]
  requires: [Statistical mechanics, Modern physics]
- name: Nonequilibrium statistical mechanics
  description: The physics of systems that are driven or relaxing.
  aliases: [Fokker-Planck, Langevin equation, fluctuation-dissipation, nonequilibrium thermodynamics]
  broader: [Statistical mechanics]
  requires: [Statistical mechanics]
- name: Cryogenics
  description: Reaching and working at very low temperatures.
  aliases: [cryogenic, cryostats, dilution refrigerators]
  roles: [cryogenic engineer]
  broader: [Thermodynamics]
  requires: [Thermodynamics]
- name: First law of thermodynamics
  description: Energy accounting for heat and work.
  aliases: [heat and work, internal energy]
  broader: [Thermodynamics]
  requires: [Heat and temperature, Work and energy]
- name: Modern physics
  description: A first look at relativity and the quantum world.
  aliases: [photoelectric effect, wave-particle duality, blackbody radiation]
  broader: [Physics]
  requires: [Classical mechanics, Electromagnetism]
- name: Special relativity
  description: Space and time at speeds near that of light.
  aliases: [Lorentz transformations, relativistic mechanics]
  in_context: [relativity]
  broader: [Modern physics]
  requires: [Classical mechanics]
- name: General relativity
  description: Gravity as the curvature of space and time.
  aliases: [gravitational waves, Einstein field equations, curved spacetime]
  broader: [Physics]
  requires: [Special relativity, Tensor analysis]
- name: Quantum mechanics
  description: The physics of matter at the scale of atoms.
  aliases: [quantum physics, quantum theory, uncertainty principle]
  broader: [Physics]
  requires: [Modern physics, Linear algebra, Differential equations]
- name: Scattering theory
  description: Predicting how particles deflect from one another.
  aliases: [Born approximation, partial waves]
  broader: [Quantum mechanics]
  requires: [Quantum mechanics]
- name: Quantum field theory
  description: Treating particles as excitations of underlying fields.
  aliases: [Feynman diagrams]
  broader: [Quantum mechanics]
  requires: [Quantum mechanics, Special relativity]
- name: String theory
  description: A theory in which particles are vibrating strings.
  aliases: [supersymmetry, quantum gravity]
  broader: [Quantum field theory]
  requires: [Quantum field theory, General relativity]
- name: Gauge theory
  description: Field theories built on local symmetry.
  aliases: [gauge theories, quantum electrodynamics, quantum chromodynamics, Yang-Mills, electroweak]
  broader: [Quantum field theory]
  requires: [Quantum field theory, Group theory]
- name: Quantum devices
  description: Hardware that stores and measures single quantum states.
  aliases: [superconducting qubits, trapped ions, quantum sensing, quantum hardware, Josephson junctions]
  roles: [quantum engineer]
  broader: [Quantum mechanics]
  requires: [Quantum mechanics]
- name: Schrödinger equation
  description: The equation that governs a quantum wave function.
  aliases: [Schrodinger equation, wave functions, wave mechanics, quantum tunneling]
  broader: [Quantum mechanics]
  requires: [Modern physics, Differential equations]
- name: Quantum spin
  description: The intrinsic angular momentum of particles.
  aliases: [spin-orbit, electron spin, identical particles, spintronics]
  broader: [Quantum mechanics]
  requires: [Schrödinger equation, Linear algebra]
- name: Quantum entanglement
  description: Correlations between particles that no classical theory explains.
  aliases: [Bell's theorem, Bell inequalities, decoherence, open quantum systems]
  broader: [Quantum mechanics]
  requires: [Quantum mechanics]
- name: Atomic physics
  description: The structure of atoms and their interaction with light.
  aliases: [atomic spectra, atomic and molecular physics, laser cooling, cold atoms, hydrogen atom]
  broader: [Physics]
  requires: [Quantum mechanics]
- name: Nuclear physics
  description: The structure and reactions of atomic nuclei.
  aliases: [nuclear structure, nuclear reactions]
  roles: [nuclear physicist]
  broader: [Physics]
  requires: [Modern physics]
- name: Radioactivity
  description: How unstable nuclei decay and emit radiation.
  aliases: [radioactive decay, radioisotopes, nuclear decay]
  broader: [Nuclear physics]
  requires: [Atomic structure]
- name: Particle physics
  description: The smallest constituents of matter and their forces.
  aliases: [high energy physics, elementary particles, quarks, neutrinos, subatomic physics]
  broader: [Physics]
  requires: [Quantum mechanics, Special relativity]
- name: Particle accelerators
  description: Machines that speed up and steer charged beams.
  aliases: [accelerator physics, beam physics, synchrotron]
  broader: [Particle physics]
  requires: [Electromagnetism, Special relativity]
- name: Particle detectors
  description: Instruments that record the passage of subatomic particles.
  aliases: [detector physics, photomultipliers, Geant4]
  broader: [Particle physics]
  requires: [Modern physics, Electronics]
- name: Condensed matter physics
  description: How atoms and electrons behave in solids and liquids.
  aliases: [solid state physics, condensed matter, phonons, quantum materials]
  broader: [Physics]
  requires: [Quantum mechanics, Statistical mechanics]
- name: Band theory
  description: Why solids conduct, insulate or lie in between.
  aliases: [band structure, energy bands, band gap, Fermi level]
  broader: [Condensed matter physics]
  requires: [Modern physics]
- name: Superconductivity
  description: Conduction without resistance at low temperature.
  aliases: [superconductors, superconducting magnets, superfluidity]
  broader: [Condensed matter physics]
  requires: [Quantum mechanics, Electromagnetism]
- name: Many-body physics
  description: The collective behavior of many interacting quantum particles.
  aliases: [many-body, second quantization, Fermi liquid, strongly correlated]
  broader: [Condensed matter physics]
  requires: [Quantum mechanics, Statistical mechanics]
- name: Soft matter
  description: The physics of gels, foams and liquid crystals.
  aliases: [liquid crystals, complex fluids, soft materials]
  broader: [Physics]
  requires: [Thermodynamics]
- name: Plasma physics
  description: The behavior of hot, electrically charged gases.
  aliases: [plasma diagnostics]
  in_context: [plasmas]
  roles: [plasma physicist]
  broader: [Physics]
  requires: [Electromagnetism, Differential equations]
- name: Magnetohydrodynamics
  description: The flow of fluids that conduct electricity.
  aliases: [MHD]
  broader: [Plasma physics]
  requires: [Fluid mechanics, Maxwell's equations]
- name: Biophysics
  description: Applying physics to molecules, cells and organisms.
  aliases: [biological physics]
  roles: [biophysicist]
  broader: [Physics]
  requires: [Physics, Biology]
- name: Medical physics
  description: Applying radiation and imaging physics to patient care.
  aliases: [radiological physics]
  roles: [medical physicist]
  broader: [Physics]
  requires: [Modern physics]
- name: Mathematical physics
  description: The mathematical methods used in physical theory.
  aliases: [theoretical physics, mathematical methods in physics, mathematical methods of physics]
  broader: [Physics]
  requires: [Differential equations, Linear algebra, Classical mechanics]
- name: Computational physics
  description: Solving physical problems by computer simulation.
  aliases: [physics simulation, physics-based modeling, physics-based simulation, N-body simulation]
  broader: [Physics]
  requires: [Classical mechanics, Programming]
- name: Experimental physics
  description: Building apparatus and measuring physical effects.
  aliases: [physics laboratory, physics lab, physics experiments, advanced physics laboratory]
  roles: [experimental physicist]
  broader: [Physics]
  requires: [Classical mechanics]
- name: Vacuum technology
  description: Pumping, sealing and measuring very low pressures.
  aliases: [vacuum systems, ultra-high vacuum, high vacuum, UHV, vacuum chambers, vacuum pumps]
  broader: [Experimental physics]
  requires: [Physics]
- name: Dimensional analysis
  description: Using units to check and simplify physical relations.
  aliases: [Buckingham pi, similitude, dimensionless numbers]
  broader: [Physics]
  requires: [Algebra]
- name: Astronomy
  description: The study of planets, stars and galaxies.
  aliases: [night sky]
  roles: [astronomer]
- name: Astrophysics
  description: Explaining stars and galaxies with physical laws.
  aliases: [astrophysical]
  roles: [astrophysicist]
  broader: [Astronomy]
  requires: [Classical mechanics, Electromagnetism]
- name: Planetary science
  description: The origin and nature of planets and moons.
  aliases: [planetary systems, asteroids, planetary interiors, planetary surfaces, planetary atmospheres]
  in_context: [solar system, planets]
  broader: [Astronomy]
- name: Exoplanets
  description: Finding and studying planets around other stars.
  aliases: [extrasolar planets]
  broader: [Planetary science]
  requires: [Astronomy]
- name: Stellar evolution
  description: How stars form, shine and die.
  aliases: [stellar structure, supernovae, white dwarfs, stellar atmospheres]
  broader: [Astronomy]
  requires: [Astronomy]
- name: Compact objects
  description: Black holes, neutron stars and the matter around them.
  aliases: [black holes, neutron stars, pulsars, accretion disks]
  broader: [Astronomy]
  requires: [Gravitation]
- name: Galaxies
  description: Vast systems of stars and how they evolve.
  aliases: [Milky Way, galaxy formation, galactic structure, quasars, extragalactic]
  in_context: [Galaxies]
  broader: [Astronomy]
  requires: [Astronomy]
- name: Cosmology
  description: The origin and evolution of the universe.
  aliases: [Big Bang, dark matter, dark energy, cosmic microwave background, early universe]
  in_context: [Cosmology]
  broader: [Astronomy]
  requires: [Astronomy]
- name: Observational astronomy
  description: Gathering and reducing data from telescopes.
  aliases: [astronomical observations]
  in_context: [telescopes]
  broader: [Astronomy]
  requires: [Astronomy]
- name: Radio astronomy
  description: Observing the universe at radio wavelengths.
  aliases: [radio telescopes]
  broader: [Observational astronomy]
  requires: [Astronomy, Electromagnetic waves]
- name: Astrobiology
  description: The search for life beyond the Earth.
  aliases: [extraterrestrial life, life in the universe]
  broader: [Astronomy]
- name: Space physics
  description: The Sun's particles and fields around the planets.
  aliases: [space weather, solar wind, ionosphere, magnetosphere]
  broader: [Astrophysics]
  requires: [Electromagnetism]
- name: Radiative transfer
  description: How light is emitted, absorbed and scattered in transit.
  aliases: [radiative processes]
  broader: [Astrophysics]
  requires: [Electromagnetic waves, Differential equations]
- name: Interstellar medium
  description: The gas and dust between the stars.
  aliases: [molecular clouds, astrochemistry]
  broader: [Astrophysics]
  requires: [Astrophysics]
- name: Star formation
  description: How clouds of gas collapse into stars and planets.
  aliases: [planet formation, protoplanetary disks]
  broader: [Astrophysics]
  requires: [Astrophysics]
- name: Solar physics
  description: The structure and activity of the Sun.
  aliases: [heliophysics, solar flares, sunspots]
  broader: [Astrophysics]
  requires: [Astronomy]
- name: General physics
  description: A first course on motion, forces, energy, waves, heat, electricity and light.
  aliases: [college physics, university physics, introductory physics, physics for scientists and engineers, calculus-based physics, algebra-based physics, physics for life sciences, technical physics]
  broader: [Physics]
  requires: [Algebra]
