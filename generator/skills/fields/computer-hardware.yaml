field: Computer hardware
origin: model-written
skills:
- name: Hardware engineering
  description: Designing and building the physical parts of electronic products.
  aliases: [hardware design, hardware development, electronic hardware, hardware designs, hardware architecture]
  roles: [hardware engineer, hardware design engineer, hardware development engineer]
  broader: [Electrical engineering]
  requires: [Circuit analysis, Digital logic]
- name: Computer engineering
  description: Designing computers where hardware and software meet.
  aliases: [hardware-software co-design]
  roles: [computer engineer, computer hardware engineer]
- name: Digital logic
  description: Building circuits that compute with ones and zeros.
  aliases: [logic design, digital circuits, digital electronics, logic circuits, digital logic design, digital circuit design, digital fundamentals]
  in_context: [digital design, digital systems]
  roles: [digital design engineer, logic design engineer]
  broader: [Computer engineering]
  requires: [Boolean algebra]
- name: Number systems
  description: Representing values in binary and hexadecimal.
  aliases: [binary numbers, hexadecimal, two's complement, binary arithmetic, binary representation]
  broader: [Digital logic]
  requires: [Arithmetic]
- name: Logic gates
  description: The elementary circuits that compute and, or and not.
  aliases: [NAND gates, logic families]
  broader: [Digital logic]
  requires: [Boolean algebra]
- name: Combinational logic
  description: Circuits whose outputs depend only on present inputs.
  aliases: [combinational circuits]
  broader: [Digital logic]
  requires: [Logic gates]
- name: Karnaugh maps
  description: Simplifying logic expressions on a grid.
  aliases: [logic minimization, K-maps]
  broader: [Combinational logic]
  requires: [Boolean algebra]
- name: Multiplexers and decoders
  description: Circuits that select and route digital signals.
  aliases: [multiplexers, demultiplexers]
  broader: [Combinational logic]
  requires: [Logic gates]
- name: Sequential logic
  description: Clocked circuits that remember earlier inputs.
  aliases: [sequential circuits, sequential networks]
  in_context: [state machines]
  broader: [Digital logic]
  requires: [Combinational logic]
- name: Flip-flops and registers
  description: The elements that store bits between clock ticks.
  aliases: [flip-flops, shift registers]
  in_context: [latches]
  broader: [Sequential logic]
  requires: [Logic gates]
- name: Computer arithmetic
  description: Circuits that add, multiply and divide binary numbers.
  aliases: [arithmetic logic unit, ALU, fixed-point arithmetic]
  broader: [Digital logic]
  requires: [Combinational logic, Number systems]
- name: Hardware description languages
  description: Languages that describe digital circuits as text.
  aliases: [HDLs]
  in_context: [HDL, Chisel]
  broader: [Digital logic]
  requires: [Digital logic]
- name: Verilog
  description: A language for describing and simulating digital circuits.
  kind: tool
  broader: [Hardware description languages]
  requires: [Digital logic]
- name: SystemVerilog
  description: An extension of Verilog for design and verification.
  kind: tool
  aliases: [System Verilog]
  broader: [Hardware description languages]
  requires: [Verilog]
- name: VHDL
  description: A strongly typed language for describing digital circuits.
  kind: tool
  broader: [Hardware description languages]
  requires: [Digital logic]
- name: SystemC
  description: A C++ library for modeling hardware at a high level.
  kind: tool
  aliases: [transaction-level modeling]
  broader: [Hardware description languages]
  requires: [Digital logic, Programming]
- name: RTL design
  description: Describing hardware as registers and the logic between them.
  aliases: [register transfer level, RTL coding, RTL development, RTL]
  roles: [RTL design engineer, RTL engineer, ASIC design engineer, digital design engineer]
  broader: [Digital logic]
  requires: [Sequential logic, Hardware description languages]
- name: Datapath design
  description: Connecting registers and arithmetic units under a controller.
  aliases: [arithmetic circuits, adders]
  broader: [Digital logic]
  requires: [Sequential logic]
- name: Asynchronous circuits
  description: Digital circuits that work without a shared clock.
  aliases: [asynchronous logic, self-timed circuits]
  broader: [Digital logic]
  requires: [Sequential logic]
- name: Clock domain crossing
  description: Passing signals safely between unrelated clocks.
  aliases: [metastability, reset domain crossing]
  broader: [RTL design]
  requires: [Sequential logic]
- name: RTL linting
  description: Checking hardware code for risky constructs.
  aliases: [SpyGlass, RTL lint]
  in_context: [lint]
  broader: [RTL design]
  requires: [RTL design]
- name: On-chip interconnects
  description: Buses and networks that join blocks within a chip.
  aliases: [AXI, AMBA, AHB, network-on-chip, bus protocols]
  in_context: [APB, NoC]
  broader: [System-on-chip design]
  requires: [Computer architecture]
- name: FPGA design
  description: Building digital systems on reprogrammable chips.
  aliases: [FPGA, FPGAs, field-programmable gate arrays, programmable logic, CPLD, CPLDs, reconfigurable computing, FPGA development, Xilinx, Altera]
  roles: [FPGA engineer, FPGA design engineer, FPGA developer]
  broader: [Computer engineering]
  requires: [Digital logic, Hardware description languages]
- name: Vivado
  description: AMD's design suite for Xilinx programmable chips.
  kind: tool
  aliases: [Vitis, UltraScale]
  broader: [FPGA design]
  requires: [Hardware description languages]
- name: Quartus
  description: The design suite for Altera programmable chips.
  kind: tool
  aliases: [Stratix, Agilex]
  broader: [FPGA design]
  requires: [Hardware description languages]
- name: High-level synthesis
  description: Generating hardware from programs written in C-like languages.
  in_context: [HLS]
  broader: [FPGA design]
  requires: [RTL design, Programming]
- name: Zynq
  description: AMD's chips that pair processors with programmable logic.
  kind: tool
  aliases: [MPSoC, RFSoC, Versal, MicroBlaze]
  broader: [FPGA design]
  requires: [FPGA design, Embedded systems]
- name: VLSI design
  description: Designing chips that hold millions of transistors.
  aliases: [VLSI, integrated circuit design, IC design, chip design, integrated circuits, silicon design, very large scale integration]
  roles: [VLSI engineer, IC design engineer, chip designer, silicon engineer]
  broader: [Computer engineering]
  requires: [Digital logic, Transistors]
- name: ASIC design
  description: Designing a custom chip for one application.
  aliases: [ASIC, ASICs, application-specific integrated circuits]
  roles: [ASIC engineer, ASIC design engineer]
  broader: [VLSI design]
  requires: [RTL design]
- name: Tapeout
  description: Signing off a chip design and sending it for manufacture.
  aliases: [tape-out, GDSII, RTL-to-GDS]
  broader: [ASIC design]
  requires: [Physical verification]
- name: System-on-chip design
  description: Integrating processors, memory and peripherals on one chip.
  aliases: [system-on-chip, system on a chip, SoC design, SoC architecture, SoC integration, IP integration]
  in_context: [SoC, SoCs]
  roles: [SoC engineer, SoC architect, SoC design engineer]
  broader: [VLSI design]
  requires: [Computer architecture, RTL design]
- name: CMOS circuits
  description: Logic built from complementary pairs of transistors.
  aliases: [CMOS, transistor-level design, FinFET, digital integrated circuits]
  broader: [VLSI design]
  requires: [Transistors, Logic gates]
- name: Analog IC design
  description: Designing amplifiers and references on a chip.
  aliases: [analog integrated circuits, analog CMOS, analog IC]
  roles: [analog IC design engineer, analog design engineer]
  broader: [VLSI design]
  requires: [Analog circuit design, CMOS circuits]
- name: Logic synthesis
  description: Turning a hardware description into a network of gates.
  aliases: [RTL synthesis, Design Compiler, gate-level netlist, Fusion Compiler]
  in_context: [synthesis, netlist, Genus]
  broader: [VLSI design]
  requires: [RTL design]
- name: Physical design
  description: Placing and wiring a chip's gates on silicon.
  in_context: [Physical design]
  roles: [physical design engineer]
  broader: [VLSI design]
  requires: [Logic synthesis, CMOS circuits]
- name: Static timing analysis
  description: Checking that every signal arrives before its clock edge.
  aliases: [timing closure, timing analysis, timing constraints, setup and hold, timing signoff]
  in_context: [PrimeTime, Tempus, STA]
  roles: [timing engineer, STA engineer]
  broader: [VLSI design]
  requires: [Sequential logic]
- name: IC layout
  description: Drawing the mask shapes that form a chip's devices.
  aliases: [analog layout, custom layout, mask design, mask layout]
  roles: [layout engineer, mask designer, layout designer]
  broader: [VLSI design]
  requires: [CMOS circuits]
- name: Parasitic extraction
  description: Finding the stray resistance and capacitance of a layout.
  aliases: [post-layout simulation, StarRC, Quantus, layout parasitics]
  broader: [IC layout]
  requires: [IC layout]
- name: Physical verification
  description: Checking chip layout against factory rules and the schematic.
  aliases: [design rule checking, layout versus schematic, DRC/LVS, LVS]
  in_context: [DRC, Calibre]
  broader: [Physical design]
  requires: [IC layout]
- name: Clock distribution
  description: Delivering a clean clock to every part of a chip.
  aliases: [clock tree synthesis, clock trees, clock skew, clocking architecture]
  in_context: [CTS]
  broader: [Physical design]
  requires: [Static timing analysis]
- name: Floorplanning
  description: Arranging the major blocks and power grid of a chip.
  aliases: [chip floorplan, power planning]
  broader: [Physical design]
  requires: [VLSI design]
- name: Place and route
  description: Positioning a chip's cells and wiring them together.
  aliases: [placement and routing, PnR, Innovus, ICC2]
  broader: [Physical design]
  requires: [Logic synthesis]
- name: Low-power design
  description: Cutting the energy that chips and devices consume.
  aliases: [clock gating, power gating, DVFS, low-power techniques, UPF]
  in_context: [power optimization, power analysis]
  broader: [VLSI design]
  requires: [Digital logic]
- name: Design for test
  description: Adding circuitry that makes chips easy to test.
  aliases: [design for testability, scan insertion, scan chains, Tessent]
  in_context: [DFT]
  roles: [DFT engineer]
  broader: [VLSI design]
  requires: [Sequential logic]
- name: Boundary scan
  description: Testing a board's connections through its chips' pins.
  aliases: [IEEE 1149.1, IJTAG]
  broader: [Design for test]
  requires: [Sequential logic]
- name: Test pattern generation
  description: Computing inputs that expose manufacturing faults in chips.
  aliases: [ATPG, stuck-at faults, fault simulation, fault coverage]
  broader: [Design for test]
  requires: [Combinational logic]
- name: Built-in self-test
  description: Circuitry that lets a chip test itself.
  aliases: [BIST, MBIST, LBIST]
  broader: [Design for test]
  requires: [Sequential logic]
- name: Memory design
  description: The circuits and interfaces that store digital data.
  aliases: [SRAM, DRAM, memory circuits, memory controllers]
  roles: [memory design engineer]
  broader: [VLSI design]
  requires: [CMOS circuits]
- name: Flash memory
  description: Storage chips that keep data without power.
  aliases: [NAND flash, non-volatile memory, NOR flash, eMMC, EEPROM]
  broader: [Memory design]
  requires: [Transistors]
- name: Hardware accelerators
  description: Processors built to speed up one kind of work.
  aliases: [hardware acceleration, AI accelerators, ML accelerators, systolic arrays, NPU]
  broader: [Computer engineering]
  requires: [Computer architecture]
- name: Electronic design automation
  description: Software that designs and checks chips and boards.
  aliases: [EDA tools, Synopsys, Mentor Graphics, EDA flows, ECAD]
  in_context: [EDA, Cadence]
  broader: [VLSI design]
  requires: [Digital logic]
- name: Standard cell design
  description: Building and characterizing a chip's basic logic cells.
  aliases: [library characterization]
  in_context: [cell libraries, standard cells]
  broader: [VLSI design]
  requires: [CMOS circuits]
- name: Cadence Virtuoso
  description: A suite for custom chip schematics and layout.
  kind: tool
  in_context: [Virtuoso]
  broader: [Electronic design automation]
  requires: [CMOS circuits]
- name: Hardware verification
  description: Showing by simulation that a chip design is correct.
  aliases: [functional verification, RTL verification, ASIC verification, pre-silicon verification, SoC verification, FPGA verification, verification methodologies]
  in_context: [design verification, DV]
  roles: [design verification engineer, verification engineer, ASIC verification engineer]
  broader: [Computer engineering]
  requires: [Hardware description languages]
- name: UVM
  description: A standard class library for reusable chip testbenches.
  kind: tool
  aliases: [Universal Verification Methodology, OVM]
  broader: [Hardware verification]
  requires: [SystemVerilog]
- name: Assertion-based verification
  description: Stating design properties and proving that they always hold.
  aliases: [SystemVerilog assertions, SVA]
  broader: [Hardware verification]
  requires: [Hardware verification]
- name: HDL simulators
  description: Programs that run hardware descriptions cycle by cycle.
  kind: tool
  aliases: [ModelSim, QuestaSim, Questa, Xcelium, Verilator, RTL simulation]
  in_context: [VCS, Verdi]
  broader: [Hardware verification]
  requires: [Hardware description languages]
- name: Hardware emulation
  description: Running a chip design on programmable hardware before fabrication.
  aliases: [FPGA prototyping, ZeBu, Veloce]
  in_context: [emulation, Palladium]
  roles: [emulation engineer]
  broader: [Hardware verification]
  requires: [FPGA design]
- name: Coverage-driven verification
  description: Testing at random until every planned case is exercised.
  aliases: [functional coverage, constrained random, coverage closure]
  broader: [Hardware verification]
  requires: [SystemVerilog]
- name: Testbench development
  description: Writing the code that drives and checks a design.
  aliases: [testbenches, cocotb, verification IP, bus functional models, verification environments]
  in_context: [test benches]
  broader: [Hardware verification]
  requires: [Hardware description languages]
- name: Equivalence checking
  description: Proving that two versions of a circuit behave alike.
  aliases: [logic equivalence, Conformal LEC]
  broader: [Hardware verification]
  requires: [Logic synthesis]
- name: Gate-level simulation
  description: Running a synthesized circuit with its real delays.
  broader: [Hardware verification]
  requires: [Logic synthesis]
- name: Mixed-signal verification
  description: Checking that analog and digital blocks work together.
  aliases: [AMS verification, Verilog-A, Verilog-AMS, real number modeling, AMS simulation]
  broader: [Hardware verification]
  requires: [Mixed-signal design, Hardware description languages]
- name: Post-silicon validation
  description: Testing and characterizing real chips in the lab.
  aliases: [post-silicon, silicon validation, silicon bring-up, silicon debug, silicon characterization]
  roles: [silicon validation engineer]
  broader: [Hardware testing]
  requires: [Computer architecture, Electronic test equipment]
- name: Hardware testing
  description: Checking that built hardware meets its specification.
  aliases: [hardware validation, hardware test, electrical validation, electrical characterization, design validation testing, hardware qualification, EVT]
  in_context: [DVT, PVT]
  roles: [hardware test engineer, hardware validation engineer, electrical test engineer]
  broader: [Hardware engineering]
  requires: [Electronic test equipment]
- name: Automated test equipment
  description: Stations that test chips and boards in production.
  aliases: [automatic test equipment, manufacturing test, production test, ATE]
  roles: [manufacturing test engineer, product test engineer, test development engineer]
  broader: [Hardware testing]
  requires: [Electronic test equipment, Programming]
- name: Semiconductor testing
  description: Screening wafers and packaged chips for defects.
  aliases: [wafer sort, wafer probe, Teradyne, Advantest, V93000, UltraFLEX, parametric test, semiconductor test]
  roles: [product test engineer]
  broader: [Automated test equipment]
  requires: [Semiconductor devices, Electronic test equipment]
- name: In-circuit testing
  description: Probing assembled boards to find build faults.
  aliases: [in-circuit test, flying probe]
  broader: [Automated test equipment]
  requires: [Electronics]
- name: Hardware-in-the-loop testing
  description: Testing real controllers against a simulated machine.
  aliases: [hardware-in-the-loop, HIL, HITL testing, software-in-the-loop]
  broader: [Hardware testing]
  requires: [Embedded systems]
- name: Board bring-up
  description: Powering and debugging a new circuit board.
  aliases: [hardware bring-up, hardware debugging, hardware debug, board debug, system bring-up]
  in_context: [bring-up, bringup]
  broader: [Hardware testing]
  requires: [Electronic test equipment, Electronics]
- name: Logic analyzers
  description: Instruments that capture many digital signals at once.
  kind: tool
  aliases: [protocol analyzers, bus analyzers]
  broader: [Hardware testing]
  requires: [Digital logic]
- name: Test fixture design
  description: Building the rigs that connect products to test equipment.
  aliases: [test fixtures, load boards, probe cards, bed of nails, test jigs, test racks]
  in_context: [test stands]
  broader: [Hardware testing]
  requires: [Electronic test equipment]
- name: Instrument control
  description: Scripting bench instruments to run measurements automatically.
  aliases: [SCPI, GPIB, PyVISA, PXI]
  broader: [Hardware testing]
  requires: [Electronic test equipment, Programming]
- name: PCB design
  description: Designing the boards that carry and connect electronic parts.
  aliases: [PCB, PCBs, printed circuit boards, printed circuit board design, circuit boards, board design, board-level design, PWB, circuit card, PCBA design]
  in_context: [PCBA]
  roles: [PCB designer, PCB design engineer, board design engineer, hardware design engineer]
  broader: [Hardware engineering]
  requires: [Electronics]
- name: Schematic capture
  description: Entering a circuit's parts and connections into design software.
  aliases: [schematic design, schematic entry, schematic review]
  in_context: [schematic design]
  broader: [PCB design]
  requires: [Electrical schematics]
- name: PCB layout
  description: Placing parts and routing copper on a circuit board.
  aliases: [board layout, PCB routing, multilayer PCB]
  roles: [PCB layout engineer, PCB designer]
  broader: [PCB design]
  requires: [Schematic capture]
- name: Component selection
  description: Choosing electronic parts for performance, cost and supply.
  aliases: [component engineering]
  roles: [component engineer]
  broader: [PCB design]
  requires: [Electronics]
- name: Altium Designer
  description: A suite for schematics and circuit board layout.
  kind: tool
  aliases: [Altium]
  broader: [PCB design]
  requires: [Electrical schematics]
- name: Cadence Allegro
  description: Cadence's tools for schematics and complex board layout.
  kind: tool
  aliases: [OrCAD]
  in_context: [Allegro]
  broader: [PCB design]
  requires: [Electrical schematics]
- name: KiCad
  description: An open-source suite for circuit board design.
  kind: tool
  broader: [PCB design]
  requires: [Electrical schematics]
- name: Xpedition
  description: Siemens's tools for circuit board design.
  kind: tool
  aliases: [DxDesigner]
  in_context: [PADS]
  broader: [PCB design]
  requires: [Electrical schematics]
- name: High-speed PCB design
  description: Laying out boards whose signals switch very quickly.
  aliases: [controlled impedance, differential pairs, length matching, high-speed layout, high-speed PCB, impedance control, high-speed routing]
  broader: [PCB design]
  requires: [PCB layout, Transmission line theory]
- name: PCB fabrication
  description: How bare circuit boards are layered, drilled and plated.
  aliases: [PCB stackup, layer stackup, Gerber files, ODB++, microvias, PCB manufacturing]
  in_context: [stackup, stack-up, HDI]
  broader: [PCB design]
  requires: [PCB layout]
- name: Flexible circuits
  description: Circuit boards that bend to fit their product.
  aliases: [flex circuits, rigid-flex, flex PCB, flexible electronics]
  in_context: [FPC]
  broader: [PCB design]
  requires: [PCB layout]
- name: Component libraries for PCBs
  description: Keeping the symbols and footprints that boards are built from.
  aliases: [schematic symbols, PCB footprints, ECAD library, land patterns, symbols and footprints]
  roles: [ECAD librarian, PCB librarian]
  broader: [PCB design]
  requires: [Schematic capture]
- name: Electronics assembly
  description: Mounting and inspecting components on circuit boards.
  aliases: [PCB assembly, electronics manufacturing, electronic assembly, wave soldering, PCBA manufacturing]
  roles: [SMT engineer, SMT technician, electronics assembler]
  broader: [Hardware engineering]
- name: IPC standards
  description: The industry rules for designing and assembling circuit boards.
  kind: tool
  aliases: [IPC-A-610, IPC-610, IPC-2221, IPC-6012, IPC-7351, IPC-A-600, J-STD-001, IPC J-STD-001]
  broader: [Electronics assembly]
- name: Surface-mount technology
  description: Placing and reflowing tiny parts on circuit boards.
  aliases: [surface mount, reflow, solder paste, SMT]
  roles: [SMT engineer, SMT technician, SMT operator]
  broader: [Electronics assembly]
- name: Circuit board rework
  description: Removing and replacing parts on assembled boards.
  aliases: [board rework, PCB rework, desoldering, IPC-7711, microsoldering]
  broader: [Electronics assembly]
  requires: [Soldering]
- name: Electrostatic discharge protection
  description: Guarding sensitive parts from static electricity.
  aliases: [electrostatic discharge, ESD protection, latch-up]
  in_context: [ESD]
  broader: [Hardware engineering]
- name: Signal integrity
  description: Keeping fast signals clean across boards and cables.
  aliases: [high-speed design, high-speed digital, eye diagrams, SI/PI, HyperLynx, Sigrity, signal and power integrity, high-speed signaling]
  in_context: [crosstalk, jitter]
  roles: [signal integrity engineer]
  broader: [Hardware engineering]
  requires: [Transmission line theory]
- name: Power integrity
  description: Delivering steady supply voltage to fast chips.
  aliases: [power delivery network, IR drop, decoupling capacitors, power delivery]
  in_context: [PDN]
  roles: [power integrity engineer]
  broader: [Hardware engineering]
  requires: [AC circuits]
- name: High-speed serial links
  description: Circuits that send gigabits over a few wires.
  aliases: [SerDes, high-speed interfaces, high-speed serial, PAM4, JESD204, high-speed I/O]
  broader: [Hardware engineering]
  requires: [Digital logic, Signal integrity]
- name: PCI Express
  description: The high-speed bus that joins processors to devices.
  kind: tool
  aliases: [PCIe, CXL]
  broader: [High-speed serial links]
  requires: [Computer architecture]
- name: Display and camera interfaces
  description: The links that carry video between chips and screens.
  kind: tool
  aliases: [MIPI, HDMI, DisplayPort, GMSL, LVDS, FPD-Link]
  broader: [High-speed serial links]
  requires: [Digital logic]
- name: DDR memory interfaces
  description: The buses between processors and main memory.
  kind: tool
  aliases: [DDR3, DDR4, DDR5, LPDDR, LPDDR4, LPDDR5, HBM, DDR]
  broader: [Hardware engineering]
  requires: [Digital logic]
- name: USB
  description: The standard serial bus for peripherals and charging.
  kind: tool
  aliases: [USB-C, Universal Serial Bus]
  broader: [Serial communication protocols]
- name: Embedded systems
  description: Computers built into devices to sense and control.
  aliases: [embedded software, embedded programming, embedded development, embedded computing, embedded devices, embedded C, embedded hardware, embedded platforms, embedded applications, hardware-software integration]
  roles: [embedded engineer, embedded software engineer, embedded systems engineer, embedded developer, firmware architect, embedded architect]
  broader: [Computer engineering]
  requires: [Programming, Digital logic]
- name: Firmware development
  description: Writing the low-level software that runs a device.
  aliases: [firmware, bare-metal programming, bare-metal firmware, embedded firmware]
  roles: [firmware engineer, firmware developer, embedded software engineer]
  broader: [Embedded systems]
  requires: [Microcontrollers, Programming]
- name: Microcontrollers
  description: Single-chip computers with built-in memory and peripherals.
  aliases: [MCU, MCUs, micro-controllers, MSP430, microcontroller applications]
  in_context: [AVR]
  broader: [Embedded systems]
  requires: [Programming]
- name: Microprocessors
  description: Processor chips and their connections to memory and devices.
  aliases: [microprocessor systems, microcomputers]
  broader: [Computer engineering]
  requires: [Digital logic]
- name: Arduino
  description: A beginner-friendly microcontroller board and its language.
  kind: tool
  broader: [Microcontrollers]
- name: ARM Cortex-M
  description: A widely used family of microcontroller cores.
  kind: tool
  aliases: [Cortex-M, STM32, Keil, IAR Embedded Workbench]
  broader: [Microcontrollers]
  requires: [Microcontrollers]
- name: Raspberry Pi
  description: A small, inexpensive computer for hardware projects.
  kind: tool
  aliases: [BeagleBone, single-board computers]
  broader: [Embedded systems]
- name: Real-time operating systems
  description: Kernels that guarantee tasks meet their deadlines.
  aliases: [RTOS, VxWorks, QNX, ThreadX, real-time embedded]
  in_context: [Zephyr, real-time systems]
  broader: [Embedded systems]
  requires: [Embedded systems, Operating systems]
- name: FreeRTOS
  description: A small open-source kernel for microcontrollers.
  kind: tool
  broader: [Real-time operating systems]
  requires: [Microcontrollers]
- name: Embedded Linux
  description: Building and tailoring Linux for small devices.
  aliases: [board support packages, device tree, OpenWrt, PetaLinux]
  in_context: [BSP]
  broader: [Embedded systems]
  requires: [Embedded systems, Operating systems]
- name: Yocto
  description: A build system for custom embedded Linux images.
  kind: tool
  aliases: [Buildroot, BitBake, OpenEmbedded]
  broader: [Embedded Linux]
  requires: [Embedded Linux]
- name: Bootloaders
  description: The first code that starts and updates a device.
  aliases: [U-Boot, secure boot, boot loaders, OTA updates, OpenBMC]
  broader: [Firmware development]
  requires: [Firmware development]
- name: UEFI
  description: The firmware that starts personal computers and servers.
  kind: tool
  aliases: [coreboot, EDK2, ACPI, BIOS development]
  broader: [Bootloaders]
  requires: [Firmware development, Computer architecture]
- name: Serial communication protocols
  description: Simple buses that link chips and peripherals.
  aliases: [I2S, serial communication, serial protocols]
  broader: [Embedded systems]
  requires: [Microcontrollers]
- name: CAN bus
  description: The network that links controllers in vehicles.
  kind: tool
  aliases: [Controller Area Network, CAN FD, CANoe, J1939, CANopen, FlexRay, automotive Ethernet]
  in_context: [CAN, LIN]
  broader: [Serial communication protocols]
  requires: [Microcontrollers]
- name: I2C
  description: A two-wire bus between chips on a board.
  kind: tool
  aliases: [I²C, I3C, SMBus, PMBus]
  broader: [Serial communication protocols]
  requires: [Microcontrollers]
- name: Serial Peripheral Interface
  description: A fast clocked bus between chips on a board.
  kind: tool
  aliases: [QSPI, SPI bus]
  in_context: [SPI]
  broader: [Serial communication protocols]
  requires: [Microcontrollers]
- name: UART
  description: The simple serial link used by ports and consoles.
  kind: tool
  aliases: [RS-232, RS-485, RS-422, RS232, RS485, RS422, USART]
  broader: [Serial communication protocols]
  requires: [Microcontrollers]
- name: In-circuit debugging
  description: Stepping through code while it runs on a device.
  aliases: [JTAG, Lauterbach, Trace32, J-Link, OpenOCD]
  in_context: [SWD]
  broader: [Embedded systems]
  requires: [Microcontrollers]
- name: Automotive embedded software
  description: Software for the control units of vehicles.
  aliases: [MISRA, electronic control units, ASPICE]
  in_context: [ECU, ECUs]
  broader: [Embedded systems]
  requires: [Embedded systems]
- name: AUTOSAR
  description: The standard software architecture for vehicle controllers.
  kind: tool
  broader: [Automotive embedded software]
  requires: [Embedded systems]
- name: Internet of things
  description: Networks of connected sensors and everyday devices.
  aliases: [IoT, IIoT, connected devices, cyber-physical systems]
  roles: [IoT engineer]
  broader: [Embedded systems]
  requires: [Programming]
- name: Peripheral interfacing
  description: Connecting a processor to timers, pins and devices.
  aliases: [GPIO, microprocessor interfacing, hardware interfacing, peripheral drivers, watchdog timers, hardware abstraction layer]
  broader: [Embedded systems]
  requires: [Microcontrollers]
- name: Wireless sensor networks
  description: Many small radios that sense and relay data.
  aliases: [sensor networks, Zigbee, LoRaWAN]
  broader: [Internet of things]
  requires: [Embedded systems, Computer networking]
- name: MQTT
  description: A light messaging protocol for connected devices.
  kind: tool
  broader: [Internet of things]
  requires: [Computer networking]
- name: Semiconductor devices
  description: How junctions and transistors work inside a chip.
  aliases: [semiconductor physics, device physics, solid-state devices, microelectronics, solid state electronics, nanoelectronics]
  in_context: [semiconductors]
  except: [semiconductor industry, semiconductor company]
  roles: [device engineer, semiconductor engineer]
  broader: [Electrical engineering]
  requires: [Electromagnetism, Circuit analysis]
- name: Device modeling
  description: Simulating and fitting the behavior of semiconductor devices.
  aliases: [TCAD, compact models, Sentaurus, BSIM, device characterization, process design kits, PDK]
  broader: [Semiconductor devices]
  requires: [Semiconductor devices]
- name: Compound semiconductors
  description: Materials beyond silicon for power, radio and light.
  aliases: [gallium nitride, silicon carbide, GaAs, wide bandgap, III-V]
  in_context: [GaN, SiC]
  broader: [Semiconductor devices]
  requires: [Semiconductor devices]
- name: P-n junctions
  description: The boundary at the heart of diodes and transistors.
  aliases: [pn junctions, carrier transport, drift and diffusion, Schottky]
  broader: [Semiconductor devices]
  requires: [Electrostatics, Band theory]
- name: Semiconductor reliability
  description: How chips wear out, and how to predict it.
  aliases: [electromigration, TDDB, NBTI, HTOL, AEC-Q100, device reliability]
  broader: [Semiconductor devices]
  requires: [Semiconductor devices, Reliability engineering]
- name: Semiconductor fabrication
  description: Making chips on wafers, layer by layer.
  aliases: [semiconductor manufacturing, semiconductor processing, semiconductor process, wafer fabrication, microfabrication, nanofabrication, IC fabrication, wafer processing, wafer fab, IC processing, microelectronics processing]
  roles: [semiconductor process engineer, process integration engineer, fab technician]
  broader: [Manufacturing processes, Semiconductor devices]
  requires: [Chemistry, Physics]
- name: Server hardware design
  description: Designing the boards and racks of data center computers.
  aliases: [motherboard design, backplanes, baseboard management controller, Open Compute Project, rack-level design]
  broader: [Hardware engineering]
  requires: [Computer architecture, PCB design]
- name: Photolithography
  description: Patterning a wafer with light and masks.
  aliases: [EUV, photoresist, electron beam lithography, photomasks, nanolithography]
  in_context: [lithography]
  roles: [lithography engineer]
  broader: [Semiconductor fabrication]
  requires: [Chemistry, Optics]
- name: Thin film deposition
  description: Growing very thin layers of material on a surface.
  aliases: [thin films, chemical vapor deposition, physical vapor deposition, atomic layer deposition, sputtering, PECVD]
  in_context: [CVD, ALD, PVD]
  broader: [Semiconductor fabrication]
  requires: [Chemistry]
- name: Plasma etching
  description: Removing material from wafers in precise patterns.
  aliases: [dry etch, wet etch, reactive ion etching, plasma processing]
  in_context: [etch, etching]
  broader: [Semiconductor fabrication]
  requires: [Chemistry]
- name: Cleanroom practice
  description: Working without contaminating sensitive products.
  aliases: [cleanroom, contamination control]
  in_context: [clean room]
  broader: [Semiconductor fabrication]
- name: Semiconductor packaging
  description: Enclosing chips and connecting them to boards.
  aliases: [IC packaging, electronic packaging, BGA, electronics packaging]
  broader: [Semiconductor fabrication]
  requires: [Materials science, Electronics]
- name: Wire bonding
  description: Joining a chip to its package with fine wires.
  aliases: [die attach, die bonding, wirebond]
  broader: [Semiconductor packaging]
- name: Advanced chip packaging
  description: Stacking and joining several chips in one package.
  aliases: [advanced packaging, chiplets, flip chip, through-silicon vias, interposers, heterogeneous integration, wafer-level packaging]
  broader: [Semiconductor packaging]
  requires: [Semiconductor packaging]
- name: MEMS
  description: Microscopic machines made by chipmaking methods.
  aliases: [microelectromechanical systems, micro-electro-mechanical systems, micromachining]
  roles: [microsystems engineer]
  broader: [Semiconductor fabrication]
  requires: [Semiconductor fabrication]
- name: Semiconductor doping
  description: Adding impurities to set how silicon conducts.
  aliases: [ion implantation, dopant diffusion, thermal oxidation]
  in_context: [doping]
  broader: [Semiconductor fabrication]
  requires: [Chemistry]
- name: Epitaxy
  description: Growing crystal layers that line up with their base.
  aliases: [MOCVD, molecular beam epitaxy, epitaxial growth, crystal growth]
  broader: [Semiconductor fabrication]
  requires: [Crystal structure]
- name: Chemical mechanical polishing
  description: Flattening wafers between the layers of a chip.
  aliases: [chemical mechanical planarization]
  in_context: [CMP]
  broader: [Semiconductor fabrication]
  requires: [Chemistry]
- name: Wafer metrology
  description: Measuring films, patterns and defects on wafers.
  aliases: [ellipsometry, profilometry, CD-SEM, wafer inspection, defect metrology]
  broader: [Semiconductor fabrication]
  requires: [Semiconductor fabrication]
- name: Semiconductor process integration
  description: Fitting hundreds of wafer steps into one working flow.
  aliases: [FEOL, BEOL, CMOS process]
  in_context: [process integration]
  roles: [process integration engineer]
  broader: [Semiconductor fabrication]
  requires: [Semiconductor fabrication, Semiconductor devices]
- name: Formal verification
  description: Proving by mathematics that a design meets its specification.
  aliases: [formal property verification, JasperGold]
  broader: [Hardware verification]
- name: Communication protocols
  description: The agreed rules by which devices exchange data.
  aliases: [interface protocols]
  broader: [Computer engineering]
- name: Reading datasheets
  description: Finding a part's limits and behaviour in its maker's sheet.
  aliases: [datasheets]
  in_context: [data sheets]
  except: [safety data sheets]
  broader: [Electronics]
- name: Power analyzers
  description: Instruments that measure electrical power and its quality.
  kind: tool
  aliases: [power meters]
  broader: [Electronic test equipment]
- name: Autodesk EAGLE
  description: Software for drawing circuits and boards.
  kind: tool
  aliases: [Eagle CAD, Eagle PCB]
  broader: [PCB design]
- name: Microchip Libero
  description: The design suite for Microchip's FPGAs.
  kind: tool
  aliases: [Libero]
  broader: [FPGA design]
- name: PIC microcontrollers
  description: Microchip's family of small controllers.
  kind: tool
  aliases: [MPLAB, PIC32]
  broader: [Microcontrollers]
- name: ESP32
  description: A microcontroller with Wi-Fi and Bluetooth.
  kind: tool
  aliases: [ESP8266]
  broader: [Microcontrollers]
- name: Vector CANoe
  description: Software for testing vehicle networks.
  kind: tool
  aliases: [CANalyzer, CANape]
  broader: [CAN bus]
- name: dSPACE
  description: Real-time simulators for testing controllers.
  kind: tool
  broader: [Hardware-in-the-loop testing]
- name: CST Studio Suite
  description: Software that simulates electromagnetic fields.
  kind: tool
  aliases: [CST Microwave Studio, CST Studio]
  broader: [Electromagnetic simulation]
- name: NVMe
  description: The interface to fast solid-state drives.
  kind: tool
  broader: [Storage systems]
- name: Wearable technology
  description: Designing electronics worn on the body.
  aliases: [wearable devices, wearable sensors]
  in_context: [wearables]
  broader: [Embedded systems]
- name: Digital system design
  description: Designing datapaths, state machines and processors in a hardware description language.
  aliases: [advanced digital design, advanced logic design, digital systems engineering]
  broader: [Computer engineering]
  requires: [Digital logic]
