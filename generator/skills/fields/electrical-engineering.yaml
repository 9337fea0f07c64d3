field: Electrical engineering
origin: model-written
skills:
- name: Electrical engineering
  description: Designing systems that use electricity, signals and fields.
  aliases: [electronics engineering, electronic engineering]
  roles: [electrical engineer, electronics engineer, electronic engineer, electrical engineering technician]
- name: Circuit analysis
  description: Finding voltages and currents in electrical networks.
  aliases: [circuit theory, electric circuits, electrical circuits, linear circuits, electric circuit analysis, circuits and devices]
  in_context: [circuits]
  except: [short circuit, circuit court, closed circuit]
  roles: [electrical engineer]
  broader: [Electrical engineering]
  requires: [Algebra]
- name: DC circuits
  description: Steady currents in networks of sources and resistors.
  aliases: [Ohm's law, direct current, series and parallel circuits, resistive circuits, DC circuit analysis, DC electronics, direct current circuits]
  broader: [Circuit analysis]
  requires: [Algebra]
- name: AC circuits
  description: Circuits driven by alternating voltages and currents.
  aliases: [alternating current, phasors, sinusoidal steady state, AC power, AC/DC circuits, AC and DC circuits, AC circuit analysis, AC electronics, alternating current circuits]
  in_context: [impedance]
  broader: [Circuit analysis]
  requires: [DC circuits, Trigonometry]
- name: Resonant circuits
  description: Circuits that respond most strongly at one frequency.
  aliases: [RLC circuits, tuned circuits, series resonance]
  broader: [AC circuits]
  requires: [AC circuits, Capacitors and inductors]
- name: Transient circuit analysis
  description: How circuits respond just after a sudden change.
  aliases: [RC circuits, RL circuits, second-order circuits]
  in_context: [transient response, transient analysis]
  broader: [Circuit analysis]
  requires: [DC circuits, Differential equations]
- name: Passive components
  description: Resistors, capacitors and inductors, and how they behave.
  aliases: [resistors]
  broader: [Circuit analysis]
- name: Capacitors and inductors
  description: Components that store energy in electric and magnetic fields.
  aliases: [capacitors, inductors, capacitance, inductance]
  broader: [Passive components]
  requires: [DC circuits]
- name: Circuit simulation
  description: Predicting a circuit's behavior in software before building it.
  aliases: [SPICE simulation, PSpice, HSPICE, Multisim, SIMPLIS, PLECS]
  in_context: [SPICE, Spectre]
  broader: [Circuit analysis]
  requires: [Circuit analysis]
- name: LTspice
  description: A free program for simulating analog circuits.
  kind: tool
  broader: [Circuit simulation]
  requires: [Circuit analysis]
- name: Kirchhoff's laws
  description: How currents and voltages must add up in a circuit.
  aliases: [nodal analysis, mesh analysis]
  broader: [Circuit analysis]
  requires: [DC circuits, Systems of linear equations]
- name: Network theorems
  description: Replacing part of a circuit with a simpler equivalent.
  aliases: [Thevenin, Norton equivalent, equivalent circuits, two-port networks]
  broader: [Circuit analysis]
  requires: [Kirchhoff's laws]
- name: Electrical schematics
  description: Reading and drawing diagrams of electrical connections.
  aliases: [circuit diagrams, electronic schematics, read schematics, reading schematics, schematic diagrams, electrical drafting, electronic drafting]
  in_context: [schematics]
  broader: [Electrical engineering]
- name: Electronics
  description: Circuits built from diodes, transistors and integrated parts.
  aliases: [electronic circuits, electronic components, electronic systems, electronic circuitry, basic electronics, electronics fundamentals, electronic devices and circuits, microelectronic circuits]
  except: [consumer electronics]
  roles: [electronics technician, electronic technician, electronics engineer]
  broader: [Electrical engineering]
  requires: [DC circuits]
- name: Circuit design
  description: Choosing and connecting components to meet a specification.
  aliases: [electronic design, electronics design, design circuits, designing circuits, circuit designs]
  roles: [electronics engineer, electrical design engineer, circuit design engineer]
  broader: [Electronics]
  requires: [Circuit analysis, Electronics]
- name: Worst-case circuit analysis
  description: Showing that a circuit works at every tolerance extreme.
  aliases: [derating, WCCA]
  broader: [Circuit design]
  requires: [Circuit analysis]
- name: Diodes
  description: Devices that let current flow in one direction.
  aliases: [Zener]
  broader: [Electronics]
  requires: [DC circuits]
- name: Transistors
  description: Semiconductor devices that switch and amplify signals.
  broader: [Electronics]
  requires: [Diodes]
- name: MOSFETs
  description: Transistors switched by the voltage on an insulated gate.
  aliases: [MOS transistors, field-effect transistors, MOS capacitors, FET]
  broader: [Transistors]
  requires: [Diodes]
- name: Bipolar transistors
  description: Transistors in which a small current controls a large one.
  aliases: [BJT, bipolar junction transistors]
  broader: [Transistors]
  requires: [Diodes]
- name: Analog circuit design
  description: Designing circuits that process continuously varying signals.
  aliases: [analog circuits, analog design, analog electronics, analog circuitry, analog and digital circuits, analog and digital design, analog signal processing]
  in_context: [analog]
  roles: [analog design engineer, analog engineer]
  broader: [Electronics]
  requires: [Transistors, AC circuits]
- name: Amplifiers
  description: Circuits that make a signal stronger.
  aliases: [amplifier design, small-signal analysis, differential amplifiers, current mirrors, transimpedance amplifiers]
  broader: [Analog circuit design]
  requires: [Transistors]
- name: Operational amplifiers
  description: High-gain building blocks for analog circuits.
  aliases: [op-amps, opamps, instrumentation amplifiers]
  in_context: [comparators]
  broader: [Analog circuit design]
  requires: [Circuit analysis]
- name: Analog filters
  description: Circuits that pass some frequencies and block others.
  aliases: [active filters, passive filters, low-pass filters, band-pass filters]
  broader: [Analog circuit design]
  requires: [AC circuits, Frequency response]
- name: Oscillators
  description: Circuits that generate steady repeating signals.
  aliases: [VCO, VCOs, voltage-controlled oscillators, crystal oscillators, phase noise]
  in_context: [Oscillators]
  broader: [Analog circuit design]
  requires: [Amplifiers]
- name: Phase-locked loops
  description: Circuits that lock a generated clock to a reference.
  aliases: [PLL, PLLs, frequency synthesizers, clock and data recovery, delay-locked loops]
  broader: [Analog circuit design]
  requires: [Oscillators, Control systems]
- name: Data converters
  description: Circuits that translate between analog and digital signals.
  aliases: [analog-to-digital, digital-to-analog, A/D converters, sigma-delta, delta-sigma, ADCs, DACs, analog to digital conversion]
  broader: [Analog circuit design]
  requires: [Operational amplifiers, Digital logic]
- name: Mixed-signal design
  description: Combining analog and digital circuits in one design.
  aliases: [mixed-signal, mixed-signal circuits]
  roles: [mixed-signal design engineer, mixed-signal engineer]
  broader: [Analog circuit design]
  requires: [Analog circuit design, Digital logic]
- name: Switched-capacitor circuits
  description: Analog circuits that move charge in clocked steps.
  aliases: [switched-capacitor, sample-and-hold, charge pumps]
  broader: [Mixed-signal design]
  requires: [Operational amplifiers, MOSFETs]
- name: Electronic noise analysis
  description: Predicting and reducing random disturbance in circuits.
  aliases: [thermal noise, noise figure, signal-to-noise ratio, low-noise design, SNR]
  broader: [Analog circuit design]
  requires: [Amplifiers, Probability]
- name: Feedback amplifiers
  description: Trading gain for accuracy while keeping a circuit stable.
  aliases: [frequency compensation, loop compensation, negative feedback amplifiers]
  broader: [Analog circuit design]
  requires: [Amplifiers, Frequency response]
- name: Voltage regulators
  description: Circuits that hold a supply or reference steady.
  aliases: [LDO, linear regulators, bandgap references, voltage references, PMIC, power management IC, multiphase regulators]
  broader: [Analog circuit design]
  requires: [Operational amplifiers]
- name: Signal conditioning
  description: Amplifying and cleaning sensor signals before they are measured.
  aliases: [analog front end, sensor interfaces, current sensing, precision analog]
  broader: [Analog circuit design]
  requires: [Operational amplifiers, Sensors]
- name: Soldering
  description: Joining electronic parts with molten metal.
  aliases: [solder, hand soldering]
  roles: [electronics assembler, electronic assembler]
  broader: [Electronics]
- name: Electronics troubleshooting
  description: Tracing faults in circuits down to the component.
  aliases: [component-level troubleshooting, electronics repair, circuit debugging, troubleshoot electronic, component-level repair]
  roles: [electronics technician, electronic technician]
  broader: [Electronics]
  requires: [Electronics, Electronic test equipment]
- name: Circuit protection
  description: Guarding circuits against surges and excess current.
  aliases: [overcurrent protection, surge protection, overvoltage protection, galvanic isolation, TVS diodes]
  broader: [Electronics]
  requires: [DC circuits]
- name: Radiation-hardened electronics
  description: Designing circuits that survive radiation in space.
  aliases: [rad-hard, radiation hardening, single event effects, total ionizing dose, radiation-tolerant, space-grade]
  roles: [radiation effects engineer]
  broader: [Electronics]
  requires: [Semiconductor devices]
- name: Audio electronics
  description: Circuits that capture, amplify and play sound.
  aliases: [audio amplifiers, audio circuits, electroacoustics, loudspeaker design]
  broader: [Electronics]
  requires: [Amplifiers]
- name: Breadboarding
  description: Building trial circuits without a finished board.
  aliases: [breadboards, circuit prototyping, electronics prototyping]
  broader: [Electronics]
- name: Wire harness design
  description: Laying out the cables and connectors that join equipment.
  aliases: [wire harness, wiring harness, harness design, cable harness, electrical harness]
  roles: [harness engineer, harness design engineer]
  broader: [Electrical engineering]
  requires: [Electrical schematics]
- name: Connector and cable design
  description: Choosing the contacts and wires that join assemblies.
  aliases: [connector selection, connector design, cable design, busbars]
  broader: [Wire harness design]
  requires: [DC circuits]
- name: Cable assembly
  description: Cutting, crimping and testing wire harnesses.
  aliases: [IPC/WHMA-A-620, IPC-620, IPC-A-620, harness assembly, harness fabrication]
  in_context: [crimping]
  roles: [harness technician, cable assembler]
  broader: [Wire harness design]
- name: Instrumentation
  description: Measuring physical quantities with sensors and electronics.
  aliases: [instrumentation and control, electrical measurements]
  in_context: [Instrumentation]
  roles: [instrumentation engineer, instrumentation technician, instrument technician]
  broader: [Electrical engineering]
  requires: [DC circuits]
- name: Sensors
  description: Devices that turn physical quantities into signals.
  aliases: [accelerometers, sensor integration, sensor design]
  in_context: [transducers]
  broader: [Instrumentation]
  requires: [DC circuits]
- name: Temperature measurement
  description: Sensing heat with thermocouples and related devices.
  aliases: [thermocouples, thermistors, RTDs, temperature sensors]
  broader: [Sensors]
  requires: [DC circuits]
- name: Strain and force measurement
  description: Sensing load and deformation with bonded gauges.
  aliases: [strain gauges, strain gages, load cells, digital image correlation, force sensors]
  broader: [Sensors]
  requires: [DC circuits, Stress analysis]
- name: Position sensing
  description: Measuring where a shaft or slide is.
  aliases: [rotary encoders, Hall effect sensors, proximity sensors, LVDT, position sensors]
  broader: [Sensors]
  requires: [DC circuits]
- name: Data acquisition
  description: Recording sensor signals with a computer.
  aliases: [DAQ, data acquisition systems, data loggers]
  in_context: [Data acquisition]
  broader: [Instrumentation]
  requires: [Sensors]
- name: Electronic test equipment
  description: Bench instruments that generate and measure signals.
  aliases: [electronic loads, bench testing, electronic lab equipment, electronics lab equipment]
  in_context: [test equipment]
  roles: [electronics technician, test technician]
  broader: [Instrumentation]
  requires: [DC circuits]
- name: Oscilloscopes
  description: Instruments that plot voltage against time.
  kind: tool
  aliases: [o-scope]
  broader: [Electronic test equipment]
  requires: [DC circuits]
- name: Spectrum analyzers
  description: Instruments that show signal power by frequency.
  kind: tool
  aliases: [spectrum analysers, signal analyzers]
  broader: [Electronic test equipment]
  requires: [AC circuits]
- name: Network analyzers
  description: Instruments that measure reflection and transmission at radio frequencies.
  kind: tool
  aliases: [vector network analyzers, VNA, VNAs]
  broader: [Electronic test equipment]
  requires: [S-parameters]
- name: Multimeters
  description: Meters that read voltage, current and resistance.
  kind: tool
  aliases: [DMM, voltmeters, ammeters, multi-meters]
  broader: [Electronic test equipment]
- name: Signal generators
  description: Instruments that produce test waveforms.
  kind: tool
  aliases: [function generators, arbitrary waveform generators]
  broader: [Electronic test equipment]
  requires: [AC circuits]
- name: LabVIEW
  description: A graphical language for instruments and test systems.
  kind: tool
  aliases: [TestStand]
  broader: [Instrumentation]
- name: Calibration
  description: Checking and adjusting instruments against known standards.
  aliases: [instrument calibration, equipment calibration, calibrate equipment, calibrate instruments, ISO 17025]
  in_context: [calibrate, Calibration]
  roles: [calibration technician, calibration engineer]
  broader: [Instrumentation]
- name: Control valves
  description: Valves that regulate flow on a controller's command.
  aliases: [valve positioners, final control elements]
  broader: [Instrumentation]
  requires: [Instrumentation]
- name: Process instrumentation
  description: Measuring pressure, level, flow and temperature in plants.
  aliases: [field instruments, pressure transmitters, loop checks, loop diagrams, 4-20 mA]
  in_context: [flow meters]
  roles: [instrumentation technician, instrumentation engineer]
  broader: [Instrumentation]
  requires: [DC circuits]
- name: Power systems
  description: Generating, transmitting and distributing electric power.
  aliases: [power engineering, electric power systems, electrical power systems, power grid, electric grid, electrical grid, electric power]
  roles: [power systems engineer, power engineer, power system engineer]
  broader: [Electrical engineering]
  requires: [AC circuits]
- name: Three-phase power
  description: Supplying power through three staggered alternating voltages.
  aliases: [three-phase, power factor, reactive power, polyphase]
  broader: [Power systems]
  requires: [AC circuits]
- name: Power system analysis
  description: Computing flows, faults and stability in a grid.
  aliases: [power system studies]
  roles: [power systems engineer, transmission planning engineer]
  broader: [Power systems]
  requires: [Three-phase power, Matrices]
- name: Power system protection
  description: Detecting faults and isolating them with relays.
  aliases: [protective relays, protective relaying, relay protection, protection and control, relay settings, protection coordination, coordination studies]
  roles: [protection engineer, relay technician]
  broader: [Power systems]
  requires: [Power system analysis]
- name: Power transmission and distribution
  description: Carrying electricity from plants to the places it is used.
  aliases: [electrical distribution, HVDC, power distribution]
  in_context: [transmission and distribution]
  roles: [distribution engineer, transmission engineer]
  broader: [Power systems]
  requires: [Three-phase power]
- name: Transmission line design
  description: Designing the towers and cables that carry grid power.
  aliases: [PLS-CADD, overhead line design, sag and tension, underground cable design]
  roles: [transmission line engineer]
  broader: [Power transmission and distribution]
  requires: [Three-phase power, Statics]
- name: Distribution planning for grids
  description: Sizing local feeders for future electric demand.
  aliases: [distribution system planning, distribution feeders, hosting capacity, CYME]
  broader: [Power transmission and distribution]
  requires: [Load flow analysis]
- name: Substation design
  description: Laying out the equipment that switches and transforms grid power.
  aliases: [switchyards]
  in_context: [substations]
  roles: [substation engineer]
  broader: [Power systems]
  requires: [Three-phase power, Power transformers]
- name: Substation automation
  description: Linking relays and controls within a substation.
  aliases: [IEC 61850, DNP3, synchrophasors, distribution automation]
  broader: [Substation design]
  requires: [Power system protection]
- name: Power transformers
  description: Devices that step alternating voltage up or down.
  aliases: [electrical transformers, distribution transformers, magnetic circuits, current transformers]
  in_context: [transformers]
  broader: [Power systems]
  requires: [AC circuits]
- name: High-voltage engineering
  description: Insulating and testing equipment at very high voltages.
  aliases: [medium voltage, insulation coordination, partial discharge]
  in_context: [high voltage]
  broader: [Power systems]
  requires: [AC circuits]
- name: Power generation
  description: Producing electricity in thermal, hydro and other plants.
  aliases: [electricity generation, cogeneration, combined cycle]
  in_context: [power plants]
  roles: [power plant engineer]
  broader: [Power systems]
- name: Smart grids
  description: Grids that coordinate local generation, storage and demand.
  aliases: [demand response, advanced metering]
  broader: [Power systems]
  requires: [Power systems]
- name: Microgrids
  description: Local grids that can run on their own.
  aliases: [distributed energy resources, distributed generation]
  broader: [Smart grids]
  requires: [Power systems]
- name: Power system operation
  description: Dispatching generators to meet demand at least cost.
  aliases: [economic dispatch, unit commitment, electricity markets, grid operations]
  broader: [Power systems]
  requires: [Power systems]
- name: Power quality
  description: Keeping supply voltage free from sags and distortion.
  aliases: [harmonic distortion, voltage sags]
  broader: [Power systems]
  requires: [Three-phase power]
- name: Building electrical design
  description: Designing the power and lighting systems of facilities.
  aliases: [electrical systems for buildings, building electrical systems]
  roles: [electrical designer, electrical design engineer]
  broader: [Power systems]
  requires: [Three-phase power]
- name: Backup power systems
  description: Keeping critical loads running when the supply fails.
  aliases: [UPS systems, automatic transfer switches, standby generators, critical power, backup power design]
  broader: [Power systems]
  requires: [AC circuits]
- name: Switchgear
  description: The breakers and switches that control large circuits.
  aliases: [switchboards, busway]
  broader: [Power systems]
  requires: [Three-phase power]
- name: Grounding design
  description: Giving fault and lightning currents a safe path.
  aliases: [grounding systems, lightning protection, earthing, ground grid, grounding and shielding]
  broader: [Power systems]
  requires: [AC circuits]
- name: Grid interconnection
  description: Connecting new generators and storage to the grid.
  aliases: [grid integration, interconnection studies, IEEE 1547, grid codes]
  roles: [interconnection engineer]
  broader: [Power systems]
  requires: [Load flow analysis]
- name: Single-line diagrams
  description: Simplified drawings of a power system's connections.
  aliases: [one-line diagrams, three-line diagrams]
  broader: [Power systems]
  requires: [Electrical schematics]
- name: Power system software
  description: Programs that model grids for planning studies.
  kind: tool
  aliases: [PSS/E, PSSE, PSCAD, SKM, PowerWorld, DIgSILENT, EasyPower]
  broader: [Power system analysis]
  requires: [Power systems]
- name: ETAP
  description: Software for studies of industrial power systems.
  kind: tool
  broader: [Power system software]
  requires: [Three-phase power]
- name: Load flow analysis
  description: Computing steady voltages and flows across a grid.
  aliases: [load flow, power flow, contingency analysis]
  broader: [Power system analysis]
  requires: [Three-phase power, Matrices]
- name: Short circuit analysis
  description: Computing the currents that flow during a fault.
  aliases: [short circuit studies, symmetrical components, fault current, fault studies]
  broader: [Power system analysis]
  requires: [Three-phase power]
- name: Power system stability
  description: Whether a grid recovers after a disturbance.
  aliases: [transient stability, voltage stability, power system dynamics, electromagnetic transients]
  broader: [Power system analysis]
  requires: [Load flow analysis, Electric machines]
- name: Arc flash analysis
  description: Estimating the blast hazard at electrical equipment.
  aliases: [arc flash studies, arc flash calculations, IEEE 1584, arc flash]
  broader: [Power system analysis]
  requires: [Short circuit analysis]
- name: Electric machines
  description: Motors and generators and how they convert energy.
  aliases: [electrical machines, electric motors, electric machinery, DC motors, electromechanical energy conversion, motors and generators, motor design]
  roles: [motor design engineer]
  broader: [Electrical engineering]
  requires: [AC circuits, Electromagnetism]
- name: Induction motors
  description: The rugged alternating-current motors that run most industry.
  aliases: [induction machines, AC motors]
  broader: [Electric machines]
  requires: [Three-phase power, Electromagnetic induction]
- name: Synchronous machines
  description: Generators and motors that turn in step with the supply.
  aliases: [synchronous generators, synchronous motors, excitation systems]
  broader: [Electric machines]
  requires: [Three-phase power, Electromagnetic induction]
- name: Permanent magnet motors
  description: Compact brushless motors for vehicles and robots.
  aliases: [BLDC, PMSM, brushless motors, brushless DC]
  broader: [Electric machines]
  requires: [Electromagnetic induction, AC circuits]
- name: Motor drives
  description: Electronics that control a motor's speed and torque.
  aliases: [electric drives, field-oriented control, motor controllers]
  in_context: [motor control]
  broader: [Power electronics]
  requires: [Electric machines]
- name: Variable frequency drives
  description: Units that set a motor's speed by varying its supply.
  aliases: [VFD, variable speed drives, AC drives]
  broader: [Motor drives]
  requires: [AC circuits]
- name: Power electronics
  description: Converting electric power efficiently with switching devices.
  aliases: [power conversion, power converters]
  roles: [power electronics engineer]
  broader: [Electrical engineering]
  requires: [Circuit analysis, Transistors]
- name: Power supply design
  description: Designing circuits that deliver steady regulated voltage.
  aliases: [switch-mode power supplies, switching power supplies, SMPS, design power supplies, designing power supplies]
  roles: [power supply engineer, power design engineer]
  broader: [Power electronics]
  requires: [Power electronics]
- name: Inverters
  description: Circuits that turn direct current into alternating current.
  aliases: [DC-AC, traction inverters]
  broader: [Power electronics]
  requires: [Power electronics]
- name: Pulse-width modulation
  description: Controlling average power by varying a switch's on-time.
  aliases: [PWM]
  broader: [Power electronics]
  requires: [DC circuits]
- name: Battery management systems
  description: Electronics that monitor and protect battery packs.
  aliases: [battery management, battery packs, cell balancing, battery charging, state of charge]
  in_context: [BMS]
  roles: [battery engineer]
  broader: [Power electronics]
  requires: [Electronics]
- name: Magnetics design
  description: Designing the inductors and transformers of power converters.
  aliases: [magnetic components, transformer design, inductor design, planar magnetics]
  in_context: [magnetics]
  broader: [Power electronics]
  requires: [Electromagnetic induction, AC circuits]
- name: DC-DC converters
  description: Circuits that step a direct voltage up or down.
  aliases: [DC-DC, buck converters, boost converters, buck-boost, flyback, switching regulators, resonant converters]
  broader: [Power electronics]
  requires: [Transistors, Transient circuit analysis]
- name: AC-DC converters
  description: Circuits that turn mains power into direct current.
  aliases: [power factor correction, rectifiers]
  in_context: [PFC]
  broader: [Power electronics]
  requires: [Diodes, AC circuits]
- name: Power semiconductors
  description: Switches built for high voltage and current.
  aliases: [IGBT, gate drivers, power MOSFETs, thyristors, power modules, power devices]
  broader: [Power electronics]
  requires: [Transistors]
- name: Electric vehicle charging
  description: The equipment that refills vehicle batteries.
  aliases: [EV charging, onboard chargers, DC fast charging]
  broader: [Power electronics]
  requires: [AC circuits]
- name: Wireless power transfer
  description: Delivering energy across a gap without wires.
  aliases: [wireless charging, wireless power, inductive charging, energy harvesting]
  broader: [Power electronics]
  requires: [Electromagnetic induction, AC circuits]
- name: Signal processing
  description: Analyzing and transforming signals to extract information.
  aliases: [signal analysis]
  roles: [signal processing engineer]
  broader: [Electrical engineering]
  requires: [Calculus, Complex numbers]
- name: Signals and systems
  description: How linear systems respond to signals in time and frequency.
  aliases: [linear time-invariant systems, LTI systems, impulse response, linear system theory, continuous-time signals]
  broader: [Signal processing]
  requires: [Differential equations, Complex numbers]
- name: Convolution
  description: Combining two functions by sliding one across the other.
  in_context: [Convolution]
  broader: [Signal processing]
  requires: [Integral calculus]
- name: Frequency response
  description: How a system's gain and phase vary with frequency.
  aliases: [Bode plots]
  in_context: [frequency domain]
  broader: [Signals and systems]
  requires: [Laplace transforms]
- name: Transfer functions
  description: Ratios that describe a linear system's output for any input.
  aliases: [poles and zeros, step response]
  broader: [Signals and systems]
  requires: [Laplace transforms]
- name: Digital signal processing
  description: Processing sampled signals with numerical algorithms.
  aliases: [discrete-time signal processing, discrete-time signals, DSP algorithms]
  in_context: [DSP]
  roles: [DSP engineer, signal processing engineer]
  broader: [Signal processing]
  requires: [Signals and systems]
- name: Sampling and quantization
  description: Turning continuous signals into numbers without losing information.
  aliases: [sampling theorem, aliasing, Nyquist rate, sampling and reconstruction]
  broader: [Digital signal processing]
  requires: [Fourier transforms]
- name: Z-transforms
  description: Analyzing discrete-time systems with complex polynomials.
  broader: [Digital signal processing]
  requires: [Complex numbers, Sequences and series]
- name: Discrete Fourier transform
  description: Computing the frequencies present in sampled data.
  aliases: [fast Fourier transform, FFT, FFTs]
  in_context: [DFT]
  broader: [Digital signal processing]
  requires: [Complex numbers, Fourier series]
- name: Digital filters
  description: Algorithms that shape the frequency content of sampled signals.
  aliases: [filter design, FIR filters, IIR filters, IIR, digital filtering, FIR]
  broader: [Digital signal processing]
  requires: [Z-transforms, Convolution]
- name: Multirate signal processing
  description: Changing the rate at which a signal is sampled.
  aliases: [multirate, filter banks, sample rate conversion]
  broader: [Digital signal processing]
  requires: [Digital filters, Sampling and quantization]
- name: Statistical signal processing
  description: Detecting and estimating signals buried in noise.
  broader: [Signal processing]
  requires: [Digital signal processing, Stochastic processes]
- name: Kalman filtering
  description: Tracking a changing state from noisy measurements.
  aliases: [Kalman filter, state estimation, EKF, target tracking]
  broader: [Statistical signal processing]
  requires: [Linear algebra, Normal distribution]
- name: Spectral estimation
  description: Estimating how a signal's power is spread over frequency.
  aliases: [power spectral density, spectral analysis, spectrograms, periodogram]
  broader: [Statistical signal processing]
  requires: [Discrete Fourier transform, Probability]
- name: Adaptive filters
  description: Filters that tune themselves as signals change.
  aliases: [adaptive filtering, Wiener filter, echo cancellation, noise cancellation, recursive least squares]
  broader: [Statistical signal processing]
  requires: [Digital filters, Probability]
- name: Detection theory
  description: Deciding whether a signal is present in noise.
  aliases: [matched filter, detection and estimation]
  broader: [Statistical signal processing]
  requires: [Hypothesis testing, Stochastic processes]
- name: Particle filters
  description: Tracking a state with many weighted guesses.
  aliases: [sequential Monte Carlo, Monte Carlo localization]
  broader: [Statistical signal processing]
  requires: [Bayes' theorem, Monte Carlo methods]
- name: Audio signal processing
  description: Filtering, coding and enhancing recorded sound.
  aliases: [audio processing, audio DSP, audio codecs, audio algorithms]
  broader: [Signal processing]
  requires: [Digital signal processing]
- name: Video coding
  description: Compressing moving pictures for storage and streaming.
  aliases: [video compression, video codecs, H.264, HEVC, AV1, video encoding]
  broader: [Signal processing]
  requires: [Digital signal processing]
- name: Compressed sensing
  description: Recovering sparse signals from few measurements.
  aliases: [compressive sensing, sparse recovery]
  broader: [Signal processing]
  requires: [Linear algebra, Convex optimization]
- name: Control systems
  description: Using feedback to make a system behave as intended.
  aliases: [control theory, feedback control, control engineering, controls engineering, automatic control, closed-loop control, control algorithms, control loops, control system design]
  except: [version control systems, source control systems, access control systems, internal control systems, inventory control systems, quality control systems, revision control systems, management control systems]
  roles: [controls engineer, control systems engineer, control engineer]
  broader: [Electrical engineering]
  requires: [Differential equations]
- name: PID control
  description: Correcting error by proportional, integral and derivative action.
  aliases: [PID controllers, loop tuning]
  in_context: [PID]
  broader: [Control systems]
  requires: [Calculus]
- name: Control system stability
  description: Judging whether a feedback loop will settle.
  aliases: [root locus, Nyquist criterion, Routh-Hurwitz, phase margin, lead-lag compensation, loop stability]
  in_context: [stability analysis]
  broader: [Control systems]
  requires: [Frequency response]
- name: State-space control
  description: Designing controllers from matrix models of internal state.
  aliases: [controllability, pole placement, state feedback, multivariable control, modern control]
  in_context: [state space]
  broader: [Control systems]
  requires: [Control systems, Linear algebra]
- name: Digital control
  description: Running feedback loops on sampled signals in a computer.
  aliases: [discrete-time control, sampled-data systems]
  broader: [Control systems]
  requires: [Control systems, Z-transforms]
- name: Optimal control
  description: Choosing inputs that minimize a cost over time.
  aliases: [LQR, LQG, trajectory optimization, linear quadratic regulator]
  broader: [Control systems]
  requires: [State-space control, Mathematical optimization]
- name: Model predictive control
  description: Planning ahead at every step within known limits.
  in_context: [MPC]
  broader: [Optimal control]
  requires: [State-space control, Mathematical optimization]
- name: Nonlinear control
  description: Controlling systems that linear models describe poorly.
  aliases: [sliding mode, feedback linearization]
  broader: [Control systems]
  requires: [State-space control]
- name: Lyapunov stability
  description: Proving that a system settles by using energy-like functions.
  aliases: [Lyapunov]
  broader: [Nonlinear control]
  requires: [Systems of differential equations]
- name: System identification
  description: Building dynamic models from measured inputs and outputs.
  broader: [Control systems]
  requires: [Signals and systems, Least squares]
- name: Simulink
  description: A block-diagram tool for simulating dynamic systems.
  kind: tool
  aliases: [Stateflow, Simscape, model-based design]
  broader: [Control systems]
  requires: [MATLAB]
- name: Robust control
  description: Controllers that work despite errors in the model.
  aliases: [H-infinity]
  broader: [Control systems]
  requires: [State-space control, Control system stability]
- name: Adaptive control
  description: Controllers that retune themselves while they run.
  aliases: [gain scheduling]
  broader: [Control systems]
  requires: [State-space control]
- name: Industrial automation
  description: Running machines and plants with automatic controls.
  aliases: [factory automation, industrial controls, industrial control systems, manufacturing automation, automated equipment, automated machinery, machine automation, automation and control, electrical controls, automation systems, automation equipment]
  roles: [automation engineer, controls engineer, automation technician, controls technician]
  broader: [Electrical engineering]
  requires: [DC circuits]
- name: Programmable logic controllers
  description: Rugged computers that sequence industrial machines.
  aliases: [PLC programming, programmable controllers, PLC systems, PLC controls, PLC software, programmable logic control]
  in_context: [PLC, PLCs]
  roles: [PLC programmer, PLC engineer, controls engineer, PLC technician]
  broader: [Industrial automation]
  requires: [DC circuits]
- name: Ladder logic
  description: A relay-style language for programming industrial controllers.
  aliases: [ladder diagrams, ladder programming, function block diagrams]
  broader: [Programmable logic controllers]
  requires: [Electrical schematics]
- name: Allen-Bradley controllers
  description: Rockwell's industrial controllers and their programming tools.
  kind: tool
  aliases: [Allen-Bradley, RSLogix, Studio 5000, ControlLogix, CompactLogix, FactoryTalk]
  broader: [Programmable logic controllers]
  requires: [Programmable logic controllers]
- name: Siemens SIMATIC
  description: Siemens's industrial controllers and their programming tools.
  kind: tool
  aliases: [SIMATIC, TIA Portal, Siemens S7, WinCC]
  broader: [Programmable logic controllers]
  requires: [Programmable logic controllers]
- name: Structured text programming
  description: Writing controller logic in a text language.
  aliases: [IEC 61131-3, IEC 61131, CODESYS, TwinCAT, Beckhoff]
  in_context: [structured text]
  broader: [Programmable logic controllers]
  requires: [Programmable logic controllers]
- name: SCADA
  description: Supervising remote plant equipment from a control room.
  aliases: [supervisory control and data acquisition, Wonderware, remote terminal units]
  roles: [SCADA engineer]
  broader: [Industrial automation]
  requires: [Programmable logic controllers]
- name: Human-machine interfaces
  description: Operator screens for running industrial equipment.
  aliases: [HMI, HMIs]
  broader: [Industrial automation]
  requires: [Programmable logic controllers]
- name: Distributed control systems
  description: Plant-wide networks of controllers for continuous processes.
  aliases: [DeltaV]
  in_context: [DCS]
  broader: [Industrial automation]
  requires: [Instrumentation]
- name: Industrial networks
  description: Protocols that link controllers, drives and sensors.
  aliases: [Profibus, fieldbus, DeviceNet]
  broader: [Industrial automation]
  requires: [Programmable logic controllers]
- name: Modbus
  description: A simple protocol for reading industrial devices.
  kind: tool
  broader: [Industrial networks]
- name: Industrial Ethernet
  description: Real-time networks for controllers and drives.
  aliases: [Profinet, EtherCAT, EtherNet/IP, time-sensitive networking]
  broader: [Industrial networks]
  requires: [Programmable logic controllers]
- name: OPC UA
  description: A standard for sharing data between plant systems.
  kind: tool
  aliases: [Kepware]
  broader: [Industrial networks]
  requires: [Programmable logic controllers]
- name: Motion control
  description: Moving machine axes to precise positions and speeds.
  aliases: [stepper motors]
  broader: [Industrial automation]
  requires: [Electric machines]
- name: Servo systems
  description: Motors that use feedback to hold an exact position.
  aliases: [servo motors, servo drives, servos, servo control, servomechanisms]
  broader: [Motion control]
  requires: [PID control, Electric machines]
- name: Control panel design
  description: Laying out and wiring enclosures for machine controls.
  aliases: [UL 508A]
  in_context: [control panels]
  broader: [Industrial automation]
  requires: [Electrical schematics]
- name: EPLAN
  description: Software for drawing control wiring and panels.
  kind: tool
  broader: [Control panel design]
  requires: [Electrical schematics]
- name: AutoCAD Electrical
  description: A version of AutoCAD for control schematics.
  kind: tool
  broader: [Control panel design]
  requires: [AutoCAD, Electrical schematics]
- name: Data historians
  description: Systems that log a plant's measurements over time.
  kind: tool
  aliases: [OSIsoft, PI historian, process historian, AVEVA PI]
  broader: [Industrial automation]
  requires: [SCADA]
- name: Machine safety systems
  description: Interlocks and circuits that stop machines before harm.
  aliases: [safety PLCs, safety interlocks, light curtains, safety circuits, ISO 13849, NFPA 79]
  broader: [Industrial automation]
  requires: [Programmable logic controllers]
- name: RF engineering
  description: Designing circuits and systems for radio frequencies.
  aliases: [RF, radio frequency, RF design, RF systems, microwave engineering]
  in_context: [microwave]
  except: [RF scanner, RF gun]
  roles: [RF engineer, microwave engineer, RF design engineer, RF technician]
  broader: [Electrical engineering]
  requires: [Electromagnetism, AC circuits]
- name: RF circuit design
  description: Designing amplifiers, mixers and filters for radios.
  aliases: [RF circuits, microwave circuits, low-noise amplifiers, LNAs, RF components, RF filters]
  in_context: [LNA, mixers]
  roles: [RF design engineer, RFIC design engineer]
  broader: [RF engineering]
  requires: [Amplifiers, Transmission line theory]
- name: RF power amplifiers
  description: Circuits that boost a radio signal for transmission.
  aliases: [power amplifiers, digital predistortion, Doherty amplifiers, load pull]
  broader: [RF circuit design]
  requires: [Amplifiers, Impedance matching]
- name: RFIC design
  description: Designing radio circuits on a chip.
  aliases: [RFIC, MMIC, RF integrated circuits]
  roles: [RFIC design engineer, RFIC engineer]
  broader: [RF circuit design]
  requires: [RF circuit design, Analog IC design]
- name: Transmission line theory
  description: How high-frequency signals travel along conductors.
  aliases: [microstrip, stripline]
  in_context: [transmission lines]
  broader: [RF engineering]
  requires: [AC circuits, Electromagnetism]
- name: S-parameters
  description: Describing how radio-frequency networks reflect and pass waves.
  aliases: [scattering parameters, return loss, insertion loss, VSWR]
  broader: [RF engineering]
  requires: [Transmission line theory]
- name: Antennas
  description: Structures that radiate and receive radio waves.
  aliases: [antenna design, antennae, antenna theory, radiation patterns]
  roles: [antenna engineer]
  broader: [RF engineering]
  requires: [Electromagnetic waves]
- name: Phased arrays
  description: Steering radio beams with many coordinated antennas.
  aliases: [beamforming, antenna arrays, array processing, AESA]
  broader: [Antennas]
  requires: [Antennas]
- name: Radio propagation
  description: How radio signals weaken and scatter between two points.
  aliases: [RF propagation, path loss, fading channels, channel modeling]
  broader: [RF engineering]
  requires: [Electromagnetic waves]
- name: Radar systems
  description: Locating objects from the radio waves they reflect.
  in_context: [radar]
  except: [on the radar, on your radar, under the radar, radar chart]
  roles: [radar engineer]
  broader: [RF engineering]
  requires: [Signal processing, Electromagnetic waves]
- name: Synthetic aperture radar
  description: Forming sharp images from a moving radar.
  aliases: [radar imaging, SAR imaging]
  broader: [Radar systems]
  requires: [Radar systems, Digital signal processing]
- name: Electromagnetic compatibility
  description: Keeping devices from disturbing one another electrically.
  aliases: [EMI/EMC, electromagnetic interference, radiated emissions, MIL-STD-461, EMC testing, EMI]
  in_context: [EMC]
  roles: [EMC engineer]
  broader: [RF engineering]
  requires: [Electromagnetism, Circuit analysis]
- name: Electromagnetic simulation
  description: Computing fields around antennas and circuits in software.
  aliases: [computational electromagnetics, FDTD, EM simulation, FEKO, Ansys Maxwell]
  broader: [RF engineering]
  requires: [Electromagnetism]
- name: Ansys HFSS
  description: Software for simulating antennas and fast interconnects.
  kind: tool
  aliases: [HFSS]
  broader: [Electromagnetic simulation]
  requires: [Electromagnetism]
- name: RF design software
  description: Programs that simulate radio circuits and layouts.
  kind: tool
  aliases: [Keysight ADS, Advanced Design System, Microwave Office]
  in_context: [ADS, AWR]
  broader: [RF engineering]
  requires: [RF engineering]
- name: Impedance matching
  description: Passing the most power from a source to a load.
  aliases: [Smith chart, matching networks]
  broader: [RF engineering]
  requires: [Transmission line theory]
- name: Waveguides
  description: Structures that channel microwaves or light.
  aliases: [cavity resonators, guided waves]
  broader: [RF engineering]
  requires: [Electromagnetic waves]
- name: Radio transceiver design
  description: Arranging the stages of transmitters and receivers.
  aliases: [RF transceivers, receiver design, RF front end, superheterodyne, RF architecture, cascade analysis]
  in_context: [transceivers]
  roles: [RF systems engineer]
  broader: [RF engineering]
  requires: [Modulation, RF circuit design]
- name: RF testing
  description: Measuring how radios and antennas really perform.
  aliases: [RF test, RF measurements, anechoic chambers, over-the-air testing, antenna measurements, error vector magnitude, RF characterization]
  roles: [RF test engineer, RF technician]
  broader: [RF engineering]
  requires: [RF engineering, Electronic test equipment]
- name: Electronic warfare
  description: Detecting, jamming and protecting radio signals.
  aliases: [anti-jam, electronic countermeasures, direction finding]
  broader: [RF engineering]
  requires: [Radar systems]
- name: Millimeter-wave engineering
  description: Circuits and links at the highest radio frequencies.
  aliases: [millimeter wave, mmWave, terahertz, Ka-band]
  broader: [RF engineering]
  requires: [RF engineering]
- name: Communication systems
  description: Sending information reliably over noisy channels.
  aliases: [communications engineering, analog communications]
  in_context: [Communication systems]
  roles: [communications engineer]
  broader: [Electrical engineering]
  requires: [Signals and systems, Probability]
- name: Modulation
  description: Encoding information on a carrier wave.
  aliases: [demodulation, amplitude modulation, frequency modulation, QAM, QPSK, modulation schemes, digital modulation]
  in_context: [Modulation]
  broader: [Communication systems]
  requires: [Fourier transforms]
- name: Digital communication systems
  description: Sending bits over a channel with few errors.
  aliases: [bit error rate, modem design]
  in_context: [digital communications]
  roles: [modem engineer]
  broader: [Communication systems]
  requires: [Modulation, Probability]
- name: Channel equalization
  description: Undoing the smearing that a channel adds to symbols.
  aliases: [intersymbol interference, channel estimation, decision feedback equalizer, CTLE]
  broader: [Digital communication systems]
  requires: [Digital communication systems, Digital filters]
- name: Wireless communications
  description: Carrying voice and data by radio.
  aliases: [wireless systems, wireless technologies, radio communications systems]
  roles: [wireless engineer, wireless systems engineer]
  broader: [Communication systems]
  requires: [Communication systems]
- name: Cellular networks
  description: Mobile phone systems and their radio standards.
  aliases: [5G, LTE, 3GPP, radio access network, O-RAN, 5G NR, 4G]
  in_context: [GSM]
  broader: [Wireless communications]
  requires: [Wireless communications]
- name: Radio network planning
  description: Placing and tuning transmitters for coverage and capacity.
  aliases: [RF planning, RF optimization, drive testing, spectrum management, distributed antenna systems]
  broader: [Cellular networks]
  requires: [Radio propagation]
- name: Short-range wireless
  description: Low-power radio links between nearby devices.
  aliases: [UWB]
  broader: [Wireless communications]
- name: Bluetooth
  description: A radio standard for links between nearby devices.
  kind: tool
  aliases: [BLE]
  broader: [Short-range wireless]
- name: RFID
  description: Identifying tagged objects by radio.
  kind: tool
  aliases: [radio frequency identification, NFC, near-field communication]
  broader: [Short-range wireless]
- name: Software-defined radio
  description: Radios whose signal chain runs in software.
  aliases: [GNU Radio, USRP]
  broader: [Wireless communications]
  requires: [Digital signal processing, Modulation]
- name: Satellite communications
  description: Relaying signals through spacecraft in orbit.
  aliases: [SATCOM, VSAT, ground stations]
  broader: [Wireless communications]
  requires: [Communication systems]
- name: OFDM
  description: Sending data over many closely spaced carriers.
  aliases: [OFDMA, orthogonal frequency division multiplexing]
  broader: [Wireless communications]
  requires: [Digital communication systems, Discrete Fourier transform]
- name: MIMO
  description: Using several antennas to send more data.
  aliases: [multi-antenna systems]
  broader: [Wireless communications]
  requires: [Digital communication systems, Linear algebra]
- name: Spread spectrum
  description: Spreading a signal widely to share a band or resist jamming.
  aliases: [CDMA, frequency hopping]
  broader: [Wireless communications]
  requires: [Modulation]
- name: Satellite navigation
  description: Finding position and time from satellite signals.
  aliases: [GNSS, GPS receivers, global positioning systems, GPS surveying, GNSS surveying]
  broader: [Communication systems]
  requires: [Signal processing]
- name: Optical communications
  description: Carrying data as light through glass fibers.
  aliases: [fiber optic communications, DWDM, WDM, optical networks, optical transceivers, optical fiber, coherent optics]
  roles: [optical network engineer]
  broader: [Communication systems]
  requires: [Optics, Communication systems]
- name: Free-space optical communication
  description: Sending data by laser through air or space.
  aliases: [laser communications, free-space optical, optical inter-satellite links]
  broader: [Optical communications]
  requires: [Optical communications]
- name: Link budget analysis
  description: Adding up the gains and losses along a radio path.
  aliases: [link budgets]
  broader: [Communication systems]
  requires: [Radio propagation]
- name: Photonics
  description: Generating, guiding and detecting light in devices.
  aliases: [electro-optics, electro-optical, photonic devices]
  roles: [photonics engineer]
  broader: [Electrical engineering]
  requires: [Optics, Electromagnetism]
- name: Display technology
  description: The panels and drivers that form electronic images.
  aliases: [OLED, microLED, display panels]
  roles: [display engineer]
  broader: [Photonics]
  requires: [Electronics]
- name: Imaging sensors
  description: Chips and modules that turn light into pictures.
  aliases: [image sensors, CMOS sensors, camera modules, image signal processor]
  roles: [camera engineer]
  broader: [Photonics]
  requires: [Optics, Electronics]
- name: Infrared imaging
  description: Forming pictures from the heat that objects give off.
  aliases: [EO/IR, focal plane arrays, infrared sensors, infrared detectors]
  broader: [Imaging sensors]
  requires: [Optics]
- name: Silicon photonics
  description: Building optical circuits on a chip.
  aliases: [photonic integrated circuits, integrated optics, integrated photonics, nanophotonics, Lumerical, optical modulators]
  broader: [Photonics]
  requires: [Waveguides, Semiconductor devices]
- name: Optoelectronics
  description: Devices that convert between light and electricity.
  aliases: [photodetectors, photodiodes, light-emitting diodes, laser diodes, VCSEL, semiconductor lasers, optoelectronic]
  broader: [Photonics]
  requires: [Semiconductor devices, Optics]
- name: Product safety compliance
  description: Testing electrical products against safety and radio standards.
  aliases: [CE marking, UL certification, UL standards, IEC 62368, IEC 61010, IEC 60601, FCC certification, RoHS]
  broader: [Electrical engineering]
  requires: [Electronics]
- name: Inertial navigation
  description: Tracking position from measured acceleration and rotation.
  aliases: [IMU, inertial measurement units, inertial sensors, dead reckoning, gyroscopes]
  broader: ['Guidance, navigation and control']
  requires: [Engineering dynamics, Kalman filtering]
- name: Electrical design
  description: Working out the circuits, wiring and parts of an electrical system.
  aliases: [electrical system design, design electrical systems]
  roles: [electrical designer, electrical design engineer]
  broader: [Electrical engineering]
  requires: [Circuit analysis]
- name: Lidar
  description: Measuring shape and distance with laser pulses.
  aliases: [light detection and ranging]
  broader: [Sensors]
