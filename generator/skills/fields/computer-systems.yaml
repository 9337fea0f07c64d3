field: Computer systems
origin: model-written
skills:
- name: Computer systems
  description: How hardware and system software work together to run programs.
  aliases: [computer systems design]
  in_context: [Computer systems]
  broader: [Computer science]
  requires: [Programming]
- name: Computer architecture
  description: The design of processors, memory and their connections.
  aliases: [computer organization, machine organization, processor architecture, CPU architecture, computer organisation and architecture, computer system organization, computer organization and architecture]
  roles: [computer architect, cpu architect, computer engineer, hardware architect, GPU architect, ASIC architect, FPGA architect, silicon architect, chip architect, performance architect, memory architect]
  broader: [Computer systems]
  requires: [Digital logic, Programming]
- name: Data representation
  description: How numbers and text are stored as bits.
  broader: [Computer architecture]
  requires: [Arithmetic]
- name: Character encoding
  description: Representing text as numbers and bytes.
  aliases: [Unicode, ASCII, UTF-8]
  broader: [Data representation]
  requires: [Data representation]
- name: Instruction set architecture
  description: The operations a processor offers to software.
  aliases: [instruction sets, instruction formats, CISC]
  in_context: [RISC]
  broader: [Computer architecture]
  requires: [Data representation]
- name: Assembly language
  description: Programming in a processor's own instructions.
  aliases: [assembly programming, assembly code, machine language, assembler language, machine-level programming, assembly language programming, computer organization and assembly language]
  in_context: [machine code]
  broader: [Computer architecture]
  requires: [Programming, Data representation]
- name: Calling conventions
  description: How machine code passes arguments and returns.
  aliases: [call stack, stack frames, activation records, runtime stack, subroutine linkage]
  broader: [Assembly language]
  requires: [Assembly language, Functions and procedures]
- name: x86
  description: The instruction set of most PCs and servers.
  kind: tool
  aliases: [x86-64, x64]
  broader: [Instruction set architecture]
  requires: [Assembly language]
- name: ARM architecture
  description: The instruction set of most phones and embedded devices.
  kind: tool
  aliases: [ARM64, ARMv8, AArch64, ARM processors, ARM assembly]
  in_context: [ARM]
  broader: [Instruction set architecture]
  requires: [Assembly language]
- name: RISC-V
  description: An open standard instruction set.
  kind: tool
  aliases: [RISCV]
  broader: [Instruction set architecture]
  requires: [Assembly language]
- name: MIPS architecture
  description: A simple instruction set often used in teaching.
  kind: tool
  aliases: [MIPS assembly]
  in_context: [MIPS]
  broader: [Instruction set architecture]
  requires: [Data representation]
- name: Addressing modes
  description: The ways an instruction locates its operands.
  broader: [Instruction set architecture]
  requires: [Instruction set architecture]
- name: Microarchitecture
  description: How a processor is organized to execute instructions.
  aliases: [micro-architecture, processor design, CPU design]
  broader: [Computer architecture]
  requires: [Instruction set architecture, Digital logic]
- name: Pipelining
  description: Overlapping the stages of successive instructions.
  aliases: [instruction pipelining, pipelined processors, pipeline hazards, data hazards]
  in_context: [Pipelining]
  broader: [Microarchitecture]
  requires: [Instruction set architecture, Digital logic]
- name: Instruction-level parallelism
  description: Executing several instructions of one program at once.
  aliases: [VLIW]
  in_context: [dynamic scheduling]
  broader: [Microarchitecture]
  requires: [Pipelining]
- name: Out-of-order execution
  description: Running instructions as soon as their inputs are ready.
  aliases: [Tomasulo, register renaming, reorder buffer, speculative execution, superscalar]
  broader: [Instruction-level parallelism]
  requires: [Pipelining]
- name: Branch prediction
  description: Guessing a branch's outcome to keep a processor busy.
  aliases: [branch predictors]
  broader: [Microarchitecture]
  requires: [Pipelining]
- name: Datapath and control
  description: The circuits that carry out each instruction.
  aliases: [datapath, data path, microprogramming, microcode, hardwired control]
  broader: [Microarchitecture]
  requires: [Digital logic, Instruction set architecture]
- name: Simultaneous multithreading
  description: Running several threads on one processor core.
  aliases: [hyper-threading, hardware multithreading, thread-level parallelism]
  broader: [Microarchitecture]
  requires: [Pipelining]
- name: Memory hierarchy
  description: Layering fast small and slow large storage.
  aliases: [memory subsystems]
  in_context: [memory systems, memory organization]
  broader: [Computer architecture]
  requires: [Data representation, Digital logic]
- name: Cache memory
  description: Small fast memory holding recently used data.
  aliases: [CPU caches, cache design, cache hierarchy, cache organization]
  in_context: [caches]
  broader: [Memory hierarchy]
  requires: [Memory hierarchy]
- name: Prefetching
  description: Fetching data before a program asks for it.
  aliases: [prefetchers]
  broader: [Memory hierarchy]
  requires: [Cache memory]
- name: Cache coherence
  description: Keeping processors' views of shared memory consistent.
  aliases: [cache coherency, coherence protocols]
  broader: [Computer architecture]
  requires: [Cache memory, Multiprocessors]
- name: Multiprocessors
  description: Computers with several processing cores.
  aliases: [multicore, multi-core, parallel architectures, parallel computer architecture, NUMA, multi-processor]
  broader: [Computer architecture]
  requires: [Computer architecture]
- name: Memory consistency models
  description: Rules for when one processor sees another's writes.
  aliases: [memory consistency, sequential consistency, memory ordering, memory barriers]
  broader: [Multiprocessors]
  requires: [Cache memory, Multithreading]
- name: Vector processing
  description: Applying one instruction to many data items.
  aliases: [SIMD, vector processors, AVX]
  in_context: [vectorization]
  broader: [Computer architecture]
  requires: [Instruction set architecture]
- name: GPU architecture
  description: The design of massively parallel graphics processors.
  aliases: [graphics processing units, graphics processors, graphics hardware]
  broader: [Computer architecture]
  requires: [Computer architecture]
- name: Input/output systems
  description: How computers exchange data with devices.
  aliases: [I/O devices, direct memory access, memory-mapped I/O, I/O subsystems, I/O management]
  in_context: [DMA, I/O systems, input/output devices]
  broader: [Computer architecture]
  requires: [Instruction set architecture]
- name: Stored-program computers
  description: Machines that fetch and execute instructions from memory.
  aliases: [von Neumann architecture, von Neumann model, instruction cycle, fetch-decode-execute, Harvard architecture]
  broader: [Computer architecture]
  requires: [Data representation]
- name: Computer performance evaluation
  description: Measuring and modeling how fast machines run.
  aliases: [Amdahl's law, cycles per instruction, workload characterization, gem5, architectural simulation, CPU performance]
  broader: [Computer architecture]
  requires: [Instruction set architecture]
- name: Interrupt handling
  description: Responding to signals that suspend the running program.
  aliases: [interrupt service routines, interrupt handlers, exceptions and interrupts]
  in_context: [interrupts]
  broader: [Input/output systems]
  requires: [Assembly language]
- name: System buses
  description: The shared pathways that link a computer's parts.
  aliases: [bus arbitration, computer buses]
  broader: [Input/output systems]
  requires: [Digital logic]
- name: Operating systems
  description: Software that manages hardware and runs programs.
  aliases: [operating system design, OS internals, operating system concepts, OS concepts]
  except: [leadership operating system, business operating system, entrepreneurial operating system]
  roles: [systems programmer, kernel engineer]
  broader: [Computer systems]
  requires: [Data structures, Computer architecture]
- name: Operating system kernels
  description: The privileged core of an operating system.
  aliases: [kernel development, kernel programming, microkernels, kernel mode, OS kernel, kernel space]
  in_context: [kernel]
  broader: [Operating systems]
  requires: [Operating systems, C]
- name: Linux kernel
  description: The open-source core of Linux systems.
  kind: tool
  aliases: [Linux internals, kernel modules, Linux kernel development]
  broader: [Operating system kernels]
  requires: [Operating systems, C]
- name: eBPF
  description: Running safe custom programs inside the Linux kernel.
  kind: tool
  aliases: [XDP]
  broader: [Linux kernel]
  requires: [Linux, C]
- name: Processes and threads
  description: The units of execution an operating system runs.
  aliases: [context switching, threads and processes]
  broader: [Operating systems]
  requires: [Programming, Computer architecture]
- name: CPU scheduling
  description: Choosing which task a processor runs next.
  aliases: [processor scheduling, thread scheduling, scheduling algorithms, multiprogramming]
  in_context: [process scheduling]
  broader: [Operating systems]
  requires: [Processes and threads]
- name: System calls
  description: How programs request services from the kernel.
  aliases: [syscalls]
  broader: [Operating systems]
  requires: [C]
- name: Interprocess communication
  description: Passing data between running programs.
  aliases: [inter-process communication, pipes and signals]
  in_context: [shared memory]
  broader: [Operating systems]
  requires: [Processes and threads]
- name: Memory management
  description: Allocating and protecting memory among programs.
  broader: [Operating systems]
  requires: [Pointers, Memory hierarchy]
- name: Virtual memory
  description: Giving each program its own address space.
  aliases: [page tables, demand paging, address translation, TLB]
  in_context: [paging, MMU]
  broader: [Memory management]
  requires: [Memory hierarchy, Processes and threads]
- name: Memory segmentation
  description: Dividing an address space into protected regions.
  aliases: [paging and segmentation, segmentation and paging, memory protection, address spaces]
  broader: [Memory management]
  requires: [Processes and threads]
- name: Page replacement
  description: Choosing which memory page to evict.
  aliases: [least recently used, LRU cache, cache replacement]
  broader: [Virtual memory]
  requires: [Virtual memory]
- name: File systems
  description: Organizing files and directories on storage.
  aliases: [filesystems, ext4, NTFS, ZFS]
  in_context: [File systems]
  broader: [Operating systems]
  requires: [Data structures, Input/output systems]
- name: Journaling file systems
  description: Keeping stored files consistent through crashes.
  aliases: [crash consistency, log-structured file systems]
  broader: [File systems]
  requires: [File systems]
- name: Storage systems
  description: Devices and software that keep data durably.
  aliases: [secondary storage, block storage]
  in_context: [Storage systems, storage technologies]
  roles: [storage engineer]
  broader: [Computer systems]
  requires: [Input/output systems]
- name: Disk scheduling
  description: Ordering storage requests to reduce waiting.
  aliases: [I/O scheduling]
  broader: [Storage systems]
  requires: [Input/output systems]
- name: RAID
  description: Combining disks for speed and redundancy.
  aliases: [disk arrays, erasure coding]
  in_context: [RAID]
  broader: [Storage systems]
  requires: [Storage systems]
- name: Device drivers
  description: Software that lets an operating system control hardware.
  aliases: [driver development, kernel drivers, Linux drivers]
  broader: [Operating systems]
  requires: [Operating systems, C]
- name: Systems programming
  description: Writing low-level software close to the operating system.
  aliases: [low-level programming, systems software, systems-level programming, Unix programming]
  roles: [systems programmer, systems software engineer]
  broader: [Computer systems]
  requires: [C, Data structures]
- name: Linking and loading
  description: Combining compiled code and placing it in memory.
  aliases: [linkers and loaders, dynamic linking, shared libraries]
  in_context: [linkers]
  broader: [Systems programming]
  requires: [Assembly language]
- name: POSIX
  description: The standard interface of Unix-like systems.
  kind: tool
  broader: [Systems programming]
  requires: [C, Unix]
- name: Windows programming
  description: Writing software against the Windows system interfaces.
  aliases: [Win32, Windows API, Windows internals, Windows SDK]
  broader: [Systems programming]
  requires: [C++]
- name: Concurrency
  description: Coordinating tasks that run at the same time.
  aliases: [concurrent programming, concurrent systems, concurrent processes]
  in_context: [Concurrency]
  broader: [Computer systems]
  requires: [Data structures]
- name: Multithreading
  description: Running several threads within one program.
  aliases: [multi-threading, multithreaded, multi-threaded, pthreads]
  in_context: [threads, threading]
  broader: [Concurrency]
  requires: [Programming]
- name: Process synchronization
  description: Controlling access to resources shared between tasks.
  aliases: [mutual exclusion, thread synchronization]
  in_context: [synchronization, critical sections]
  broader: [Concurrency]
  requires: [Processes and threads]
- name: Semaphores and locks
  description: Primitives that guard shared data between threads.
  aliases: [semaphores, mutexes, spinlocks, condition variables, synchronization primitives, locks and monitors]
  broader: [Process synchronization]
  requires: [Processes and threads]
- name: Deadlock
  description: Preventing tasks from waiting on each other forever.
  aliases: [deadlock avoidance, deadlock detection]
  in_context: [Deadlock]
  broader: [Concurrency]
  requires: [Process synchronization]
- name: Race conditions
  description: Faults that depend on the timing of threads.
  aliases: [data races, thread safety, thread-safe]
  broader: [Concurrency]
  requires: [Multithreading]
- name: Lock-free programming
  description: Sharing data between threads without blocking.
  aliases: [lock-free, wait-free, compare-and-swap, atomic operations, concurrent data structures, transactional memory]
  broader: [Concurrency]
  requires: [Process synchronization, Memory consistency models]
- name: Actor model
  description: Concurrency through isolated objects exchanging messages.
  aliases: [Akka]
  broader: [Concurrency]
  requires: [Concurrency]
- name: Parallel computing
  description: Using many processors together on one problem.
  aliases: [parallel programming, parallel processing, parallelization, parallel computation, parallel systems, parallel computers]
  in_context: [parallelism]
  broader: [Computer systems]
  requires: [Data structures, Computer architecture]
- name: High-performance computing
  description: Running large computations on clusters and supercomputers.
  aliases: [HPC, supercomputing, cluster computing, grid computing]
  in_context: [supercomputers]
  roles: [hpc engineer]
  broader: [Parallel computing]
  requires: [Parallel computing]
- name: GPU programming
  description: Running general computations on graphics processors.
  aliases: [GPU computing, GPGPU, GPU kernels, GPU acceleration]
  broader: [Parallel computing]
  requires: [C, Computer architecture]
- name: CUDA
  description: NVIDIA's platform for programming graphics processors.
  kind: tool
  aliases: [cuDNN]
  broader: [GPU programming]
  requires: [C++]
- name: OpenCL
  description: An open standard for programming accelerators.
  kind: tool
  aliases: [SYCL]
  broader: [GPU programming]
  requires: [C]
- name: ROCm
  description: AMD's platform for programming graphics processors.
  kind: tool
  broader: [GPU programming]
  requires: [C++]
- name: Message Passing Interface
  description: The standard for communication between parallel processes.
  kind: tool
  aliases: [OpenMPI, MPICH]
  in_context: [MPI]
  broader: [Parallel computing]
  requires: [C]
- name: OpenMP
  description: Compiler directives for shared-memory parallel programs.
  kind: tool
  broader: [Parallel computing]
  requires: [C]
- name: Heterogeneous computing
  description: Combining different kinds of processors in one system.
  aliases: [accelerated computing, heterogeneous architectures]
  broader: [Parallel computing]
  requires: [Computer architecture]
- name: Message passing
  description: Coordinating processes by sending messages.
  in_context: [Message passing]
  broader: [Parallel computing]
  requires: [Processes and threads]
- name: Shared-memory programming
  description: Parallel programming in which threads share data.
  aliases: [shared-memory parallelism, fork-join, work stealing, thread pools]
  broader: [Parallel computing]
  requires: [Multithreading]
- name: Collective communication
  description: Exchanging data among all the processes of a job.
  aliases: [NCCL, all-reduce, allreduce]
  broader: [Parallel computing]
  requires: [Message passing]
- name: Slurm
  description: A job scheduler for computing clusters.
  kind: tool
  broader: [High-performance computing]
  requires: [Linux]
- name: Distributed systems
  description: Many networked computers acting as one system.
  aliases: [distributed computing, distributed applications, distributed architectures, distributed software, distributed services, distributed programming]
  roles: [distributed systems engineer, backend engineer]
  broader: [Computer systems]
  requires: [Operating systems, Computer networking]
- name: Distributed algorithms
  description: Algorithms for machines that communicate by messages.
  broader: [Distributed systems]
  requires: [Algorithms, Concurrency]
- name: Logical clocks
  description: Ordering events across machines without shared time.
  aliases: [vector clocks, Lamport clocks, distributed snapshots, causal ordering]
  broader: [Distributed algorithms]
  requires: [Concurrency]
- name: Leader election
  description: Choosing one coordinator among many machines.
  aliases: [failure detectors]
  broader: [Distributed algorithms]
  requires: [Message passing]
- name: Gossip protocols
  description: Spreading information through random exchanges between machines.
  aliases: [epidemic protocols, membership protocols]
  broader: [Distributed algorithms]
  requires: [Computer networking, Probability]
- name: Distributed consensus
  description: Getting machines to agree despite failures.
  aliases: [consensus protocols, consensus algorithms, Paxos]
  in_context: [Raft]
  broader: [Distributed systems]
  requires: [Distributed algorithms]
- name: Byzantine fault tolerance
  description: Reaching agreement when some machines lie.
  aliases: [Byzantine agreement, Byzantine generals]
  broader: [Distributed consensus]
  requires: [Distributed consensus]
- name: Replication and consistency
  description: Keeping copies of data in agreement.
  aliases: [data replication, eventual consistency, consistency models, CAP theorem, linearizability, consistency and replication]
  broader: [Distributed systems]
  requires: [Concurrency, Computer networking]
- name: Fault tolerance
  description: Keeping a system working when parts fail.
  aliases: [fault tolerant, failover, dependable computing]
  broader: [Distributed systems]
  requires: [Operating systems]
- name: Checkpointing
  description: Saving a computation's state so it can resume.
  aliases: [rollback recovery, checkpoint/restart]
  broader: [Fault tolerance]
  requires: [Processes and threads]
- name: Remote procedure calls
  description: Calling a function on another machine.
  aliases: [CORBA, remote method invocation]
  in_context: [RPC]
  broader: [Distributed systems]
  requires: [Network programming]
- name: Distributed storage
  description: Spreading files and objects across many machines.
  aliases: [distributed file systems, object storage]
  broader: [Distributed systems]
  requires: [File systems, Computer networking]
- name: Parallel file systems
  description: Storage that serves many cluster nodes at once.
  aliases: [GPFS, Ceph, GlusterFS]
  in_context: [Lustre]
  broader: [Distributed storage]
  requires: [File systems, Computer networking]
- name: Peer-to-peer systems
  description: Networks whose members share work without central servers.
  aliases: [peer-to-peer networks]
  broader: [Distributed systems]
  requires: [Computer networking]
- name: Distributed hash tables
  description: Spreading a lookup table across many machines.
  aliases: [consistent hashing]
  broader: [Peer-to-peer systems]
  requires: [Hash tables, Computer networking]
- name: Client-server architecture
  description: Dividing an application between requesters and providers.
  aliases: [client-server, client server model]
  broader: [Distributed systems]
  requires: [Programming]
- name: Middleware
  description: Software that connects applications and services.
  broader: [Distributed systems]
  requires: [Client-server architecture]
- name: Blockchain
  description: A shared ledger secured by cryptography and consensus.
  aliases: [distributed ledgers]
  in_context: [web3]
  roles: [blockchain developer]
  broader: [Distributed systems]
  requires: [Computer fundamentals]
- name: Coordination services
  description: Shared stores for locks, leaders and configuration.
  aliases: [Apache ZooKeeper, etcd, HashiCorp Consul, distributed locking]
  in_context: [ZooKeeper]
  broader: [Distributed systems]
  requires: [Distributed consensus]
- name: Smart contracts
  description: Programs that run on a blockchain.
  broader: [Blockchain]
  requires: [Blockchain, Programming]
- name: Solidity
  description: The main language for Ethereum smart contracts.
  kind: tool
  in_context: [Solidity]
  broader: [Smart contracts]
  requires: [Programming, Blockchain]
- name: Cryptocurrency
  description: Digital money recorded on a blockchain.
  aliases: [Bitcoin, proof of stake, stablecoins]
  broader: [Blockchain]
- name: Ethereum
  description: A blockchain that runs programs.
  kind: tool
  aliases: [decentralized applications, dApps]
  broader: [Blockchain]
  requires: [Blockchain]
- name: Performance engineering
  description: Measuring and improving the speed of software.
  aliases: [performance tuning, software performance, performance bottlenecks]
  in_context: [performance optimization, optimization]
  roles: [performance engineer]
  broader: [Computer systems]
  requires: [Data structures, Computer architecture]
- name: Code profiling
  description: Measuring where a program spends time and memory.
  aliases: [performance profiling, profiling tools, flame graphs, VTune, Nsight, memory profiling]
  in_context: [profiling, profilers]
  broader: [Performance engineering]
  requires: [Programming]
- name: Low-latency systems
  description: Software built to respond within microseconds or milliseconds.
  aliases: [low-latency software, low-latency services, kernel bypass, latency optimization]
  in_context: [low latency]
  broader: [Performance engineering]
  requires: [Concurrency, Operating systems]
- name: Compilers
  description: Programs that translate source code into machine code.
  aliases: [compiler design, compiler construction, compiler development, compilation techniques]
  roles: [compiler engineer]
  broader: [Computer systems]
  requires: [Data structures, Assembly language]
- name: Lexical analysis
  description: Splitting source text into tokens.
  aliases: [lexers, lexing, lexical analyzers]
  broader: [Compilers]
  requires: [Regular expressions, Finite automata]
- name: Parsing
  description: Recovering the structure of text from a grammar.
  aliases: [parsers, syntax analysis]
  in_context: [Parsing]
  broader: [Compilers]
  requires: [Context-free grammars, Tree data structures]
- name: Top-down parsing
  description: Building a parse tree from the start symbol down.
  aliases: [recursive descent, LL parsing, predictive parsing]
  broader: [Parsing]
  requires: [Context-free grammars, Recursion]
- name: Bottom-up parsing
  description: Building a parse tree from the tokens up.
  aliases: [LR parsing, LALR, shift-reduce parsing]
  broader: [Parsing]
  requires: [Context-free grammars, Pushdown automata]
- name: Parser generators
  description: Tools that produce parsers from grammars.
  aliases: [yacc, ANTLR, GNU Bison]
  broader: [Parsing]
  requires: [Parsing, Lexical analysis]
- name: Semantic analysis
  description: Checking the names and types in a program.
  aliases: [symbol tables, attribute grammars, syntax-directed translation]
  in_context: [Semantic analysis]
  broader: [Compilers]
  requires: [Parsing]
- name: Intermediate representations
  description: The forms a program takes inside a compiler.
  aliases: [intermediate code, bytecode]
  broader: [Compilers]
  requires: [Parsing]
- name: Static single assignment
  description: A program form in which each variable is set once.
  aliases: [SSA form]
  broader: [Intermediate representations]
  requires: [Control flow graphs]
- name: Control flow graphs
  description: Graphs of the paths that a program can take.
  aliases: [control flow analysis]
  broader: [Intermediate representations]
  requires: [Graph data structures, Control flow]
- name: Code generation
  description: Producing machine instructions from a compiler's representation.
  aliases: [instruction selection, instruction scheduling, codegen]
  broader: [Compilers]
  requires: [Intermediate representations, Assembly language]
- name: Register allocation
  description: Assigning a program's values to processor registers.
  broader: [Code generation]
  requires: [Dataflow analysis, Assembly language]
- name: Compiler optimization
  description: Transforming programs to run faster without changing meaning.
  aliases: [code optimization, optimizing compilers, program optimization]
  broader: [Compilers]
  requires: [Intermediate representations]
- name: Loop optimization
  description: Restructuring loops so that they run faster.
  aliases: [loop unrolling, loop transformations, polyhedral compilation, auto-vectorization]
  broader: [Compiler optimization]
  requires: [Dataflow analysis]
- name: Program analysis
  description: Working out program behavior automatically from its code.
  aliases: [pointer analysis]
  broader: [Compilers]
  requires: [Intermediate representations, Discrete mathematics]
- name: Dataflow analysis
  description: Tracking how values move through a program.
  aliases: [data flow analysis, liveness analysis, reaching definitions]
  broader: [Program analysis]
  requires: [Intermediate representations]
- name: Abstract interpretation
  description: Approximating all of a program's behaviors soundly.
  broader: [Program analysis]
  requires: [Dataflow analysis, Programming language semantics]
- name: Symbolic execution
  description: Exploring program paths with symbolic inputs.
  aliases: [concolic testing]
  broader: [Program analysis]
  requires: [Boolean satisfiability, Software testing]
- name: Runtime systems
  description: The software that supports a program as it runs.
  aliases: [language runtimes, run-time systems, runtime environments, run-time environments]
  broader: [Compilers]
  requires: [Data structures, Assembly language]
- name: Garbage collection
  description: Reclaiming unused memory automatically.
  aliases: [automatic memory management, reference counting]
  in_context: [Garbage collection]
  broader: [Runtime systems]
  requires: [Dynamic memory allocation]
- name: Language interpreters
  description: Programs that execute source code directly.
  aliases: [compilers and interpreters, interpreters and compilers, bytecode interpreters, metacircular evaluator]
  broader: [Runtime systems]
  requires: [Abstract syntax trees, Recursion]
- name: Just-in-time compilation
  description: Compiling code while the program runs.
  aliases: [JIT compilation, JIT compilers, dynamic compilation, binary translation]
  broader: [Runtime systems]
  requires: [Code generation, Language interpreters]
- name: LLVM
  description: A toolkit for building compilers.
  kind: tool
  aliases: [Clang]
  broader: [Compilers]
  requires: [Compilers, C++]
- name: GNU Compiler Collection
  description: The standard open-source compilers for C and C++.
  kind: tool
  aliases: [GNU toolchain, cross-compilation]
  in_context: [gcc]
  broader: [Compilers]
  requires: [C]
- name: Abstract syntax trees
  description: Tree representations of a program's structure.
  aliases: [parse trees, syntax trees]
  broader: [Compilers]
  requires: [Tree data structures, Context-free grammars]
- name: Machine learning compilers
  description: Compiling neural networks for fast execution.
  aliases: [ML compilers, MLIR, XLA, Apache TVM, deep learning compilers, kernel fusion]
  broader: [Compilers]
  requires: [Compiler optimization, Deep learning]
- name: Linux
  description: An open-source operating system common on servers.
  kind: tool
  aliases: [Ubuntu, Debian, CentOS, GNU/Linux, SUSE]
  roles: [linux administrator, linux engineer]
  broader: [Operating systems]
- name: Unix
  description: A family of multiuser operating systems.
  kind: tool
  aliases: [AIX, FreeBSD, HP-UX]
  broader: [Operating systems]
- name: Microsoft Windows
  description: Microsoft's operating system for personal computers.
  kind: tool
  aliases: [Windows 10, Windows 11, Windows 7, Windows operating system, Windows OS, MS Windows]
  in_context: [Windows]
  broader: [Operating systems]
- name: macOS
  description: Apple's operating system for Mac computers.
  kind: tool
  aliases: [Mac OS, OS X, OSX]
  broader: [Operating systems]
- name: Mainframe computing
  description: Running large transaction workloads on central computers.
  aliases: [mainframes, z/OS, JCL, CICS]
  roles: [mainframe developer]
  broader: [Computer systems]
  requires: [Programming]
- name: Computer emulation
  description: Imitating one machine's behavior on another.
  aliases: [instruction set simulators, CPU emulation]
  broader: [Computer systems]
  requires: [Instruction set architecture]
- name: IBM i
  description: IBM's midrange platform for business applications.
  kind: tool
  aliases: [AS400, iSeries, RPGLE]
  in_context: [IBM i, AS/400]
  broader: [Mainframe computing]
- name: Real-time systems
  description: Software that must answer within a deadline.
  aliases: [real-time software, real-time computing, real-time scheduling]
  broader: [Computer systems]
  requires: [Operating systems]
