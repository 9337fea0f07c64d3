field: Algorithms and theory of computation
origin: model-written
skills:
- name: Data structures
  description: Ways of organizing data for efficient use.
  aliases: [advanced data structures, data structures and algorithms, data abstraction and structures]
  roles: [software engineer]
  broader: [Computer science]
  requires: [Programming]
- name: Abstract data types
  description: Defining data by its operations rather than its representation.
  aliases: [data abstraction]
  in_context: [ADTs]
  broader: [Data structures]
  requires: [Functions and procedures]
- name: Arrays
  description: Sequences of values reached by their position.
  aliases: [multidimensional arrays, two-dimensional arrays, dynamic arrays, arrays and strings, array lists]
  in_context: [Arrays]
  broader: [Data structures]
  requires: [Variables and data types]
- name: Linked lists
  description: Sequences of nodes joined by references.
  aliases: [doubly linked lists, linked data structures]
  in_context: [linked structures]
  broader: [Data structures]
  requires: [Pointers]
- name: Stacks and queues
  description: Collections served last-in-first-out or first-in-first-out.
  aliases: ['stacks, queues', deques, stack data structure, queue data structure]
  broader: [Data structures]
  requires: [Arrays]
- name: Hash tables
  description: Finding values by key in constant expected time.
  aliases: [hash maps, hashmaps, hashing, hashtables, associative arrays]
  broader: [Data structures]
  requires: [Arrays]
- name: Hash collision resolution
  description: Handling keys that land in the same slot.
  aliases: [open addressing, linear probing, separate chaining, cuckoo hashing, collision resolution]
  broader: [Hash tables]
  requires: [Hash tables]
- name: Universal hashing
  description: Choosing hash functions at random for guaranteed performance.
  aliases: [perfect hashing]
  broader: [Hash tables]
  requires: [Hash tables, Probability]
- name: Tree data structures
  description: Hierarchies of nodes with parents and children.
  aliases: [trees and graphs]
  in_context: [trees, tree structures]
  broader: [Data structures]
  requires: [Linked lists, Recursion]
- name: Binary search trees
  description: Ordered trees that support fast lookup and insertion.
  aliases: [search trees]
  broader: [Tree data structures]
  requires: [Binary trees, Binary search]
- name: Balanced search trees
  description: Search trees that keep their height small.
  aliases: [balanced trees, balanced binary search trees]
  broader: [Tree data structures]
  requires: [Binary search trees]
- name: AVL trees
  description: Search trees balanced by subtree height.
  broader: [Balanced search trees]
  requires: [Binary search trees]
- name: Red-black trees
  description: Search trees balanced by coloring their nodes.
  broader: [Balanced search trees]
  requires: [Binary search trees]
- name: Splay trees
  description: Search trees that move used items to the root.
  aliases: [self-adjusting trees]
  broader: [Balanced search trees]
  requires: [Binary search trees, Amortized analysis]
- name: B-trees
  description: Wide balanced trees suited to disk storage.
  aliases: [B+ trees]
  broader: [Tree data structures]
  requires: [Binary search trees]
- name: Priority queues
  description: Collections that always yield their most urgent item.
  broader: [Data structures]
  requires: [Stacks and queues]
- name: Binary heaps
  description: Array-based trees that keep the smallest item on top.
  aliases: [min-heap, max-heap, heap data structure]
  in_context: [heaps]
  broader: [Priority queues]
  requires: [Binary trees, Arrays]
- name: Fibonacci heaps
  description: Priority queues with fast merging and key updates.
  aliases: [binomial heaps]
  broader: [Priority queues]
  requires: [Binary heaps, Amortized analysis]
- name: Prefix trees
  description: Trees that index strings by their characters.
  aliases: [trie data structure]
  broader: [Tree data structures]
  requires: [Tree data structures]
- name: Binary trees
  description: Trees whose nodes have at most two children.
  aliases: [expression trees]
  broader: [Tree data structures]
  requires: [Linked lists, Recursion]
- name: Tree traversal
  description: Visiting every node of a tree in order.
  aliases: [inorder traversal, preorder traversal, postorder traversal]
  broader: [Tree data structures]
  requires: [Binary trees]
- name: Range query structures
  description: Answering questions about intervals of data quickly.
  aliases: [segment trees, Fenwick trees, interval trees, range trees, range searching]
  broader: [Tree data structures]
  requires: [Binary search trees]
- name: Disjoint sets
  description: Tracking which items belong to the same group.
  aliases: [union-find]
  broader: [Data structures]
  requires: [Tree data structures]
- name: Graph data structures
  description: Storing networks of vertices and edges in memory.
  aliases: [adjacency lists, adjacency matrix, graph representations]
  in_context: [graphs]
  broader: [Data structures]
  requires: [Arrays]
- name: Spatial data structures
  description: Indexing points and shapes for geometric queries.
  aliases: [k-d trees, kd-trees, quadtrees, octrees, R-trees, spatial indexing]
  broader: [Data structures]
  requires: [Binary search trees]
- name: Probabilistic data structures
  description: Compact structures that trade exactness for space.
  aliases: [HyperLogLog, count-min sketch]
  broader: [Data structures]
  requires: [Hash tables, Probability]
- name: Bloom filters
  description: Compact membership tests that allow false positives.
  broader: [Probabilistic data structures]
  requires: [Hash tables, Probability]
- name: Skip lists
  description: Layered linked lists with fast expected search.
  broader: [Probabilistic data structures]
  requires: [Linked lists, Probability]
- name: Iterators
  description: Stepping through a collection without exposing its structure.
  aliases: [collections framework, Java collections]
  broader: [Data structures]
  requires: [Abstract data types]
- name: Algorithms
  description: Step-by-step methods for solving problems efficiently.
  aliases: [algorithm design, algorithm development, design of algorithms, efficient algorithms, algorithmic techniques, develop algorithms, developing algorithms, design and analysis of algorithms]
  roles: [algorithm engineer, software engineer, computer scientist]
  broader: [Computer science]
  requires: [Data structures, Discrete mathematics]
- name: Algorithm analysis
  description: Predicting the time and memory an algorithm needs.
  aliases: [analysis of algorithms, complexity analysis, time complexity, algorithmic complexity, runtime analysis, algorithm efficiency, algorithmic analysis, algorithm complexity]
  in_context: [running time]
  broader: [Algorithms]
  requires: [Programming, Discrete mathematics]
- name: Asymptotic notation
  description: Describing growth rates while ignoring constant factors.
  aliases: [big O, big O notation, big-oh, growth of functions, asymptotic complexity]
  broader: [Algorithm analysis]
  requires: [Algebra]
- name: Amortized analysis
  description: Averaging cost over a sequence of operations.
  broader: [Algorithm analysis]
  requires: [Asymptotic notation, Data structures]
- name: Master theorem
  description: Solving the recurrences of divide-and-conquer algorithms.
  aliases: [recursion trees, divide-and-conquer recurrences]
  broader: [Algorithm analysis]
  requires: [Asymptotic notation, Recursion]
- name: Average-case analysis
  description: Predicting an algorithm's cost on typical inputs.
  aliases: [probabilistic analysis of algorithms, smoothed analysis, expected running time]
  broader: [Algorithm analysis]
  requires: [Asymptotic notation, Probability]
- name: Algorithmic lower bounds
  description: Proving that no algorithm can be faster.
  aliases: [adversary arguments, query complexity]
  in_context: [lower bounds]
  broader: [Algorithm analysis]
  requires: [Asymptotic notation, Mathematical proof]
- name: Space complexity
  description: Measuring the memory that a computation needs.
  aliases: [PSPACE, Savitch's theorem, logspace]
  broader: [Algorithm analysis]
  requires: [Asymptotic notation]
- name: Algorithm correctness
  description: Proving that an algorithm does what it should.
  aliases: [loop invariants, correctness proofs, proofs of correctness, program correctness]
  broader: [Algorithms]
  requires: [Mathematical proof, Programming]
- name: Sorting algorithms
  description: Methods for putting items in order.
  aliases: [sorting and searching, searching and sorting, sorting techniques]
  in_context: [sorting]
  broader: [Algorithms]
  requires: [Arrays, Loops]
- name: Merge sort
  description: Sorting by splitting a list and merging sorted halves.
  aliases: [mergesort]
  broader: [Sorting algorithms]
  requires: [Recursion, Arrays]
- name: Quicksort
  description: Sorting by partitioning items around a pivot.
  aliases: [quick sort]
  broader: [Sorting algorithms]
  requires: [Recursion, Arrays]
- name: Heapsort
  description: Sorting by repeatedly removing the top of a heap.
  aliases: [heap sort]
  broader: [Sorting algorithms]
  requires: [Binary heaps]
- name: Elementary sorting
  description: Simple quadratic-time methods of putting items in order.
  aliases: [insertion sort, selection sort, bubble sort]
  broader: [Sorting algorithms]
  requires: [Arrays, Loops]
- name: Linear-time sorting
  description: Sorting by keys' digits instead of comparisons.
  aliases: [radix sort, counting sort, bucket sort]
  broader: [Sorting algorithms]
  requires: [Elementary sorting, Algorithm analysis]
- name: Search algorithms
  description: Methods for finding an item or a solution.
  aliases: [searching algorithms, linear search, sequential search]
  broader: [Algorithms]
  requires: [Arrays, Loops]
- name: Binary search
  description: Finding an item by repeatedly halving a sorted range.
  broader: [Search algorithms]
  requires: [Arrays, Loops]
- name: Divide and conquer
  description: Splitting a problem, solving the parts and combining them.
  in_context: [Divide and conquer]
  broader: [Algorithms]
  requires: [Recursion, Algorithm analysis]
- name: Fast multiplication algorithms
  description: Multiplying large numbers and matrices in fewer steps.
  aliases: [Strassen's algorithm, Karatsuba, fast matrix multiplication]
  broader: [Divide and conquer]
  requires: [Divide and conquer]
- name: Greedy algorithms
  description: Building a solution from locally best choices.
  aliases: [greedy methods]
  in_context: [greedy]
  broader: [Algorithms]
  requires: [Sorting algorithms, Algorithm analysis]
- name: Dynamic programming
  description: Solving overlapping subproblems once and reusing the answers.
  aliases: [memoization]
  broader: [Algorithms]
  requires: [Recursion, Algorithm analysis]
- name: Backtracking
  description: Searching for solutions by undoing choices that fail.
  in_context: [Backtracking]
  broader: [Algorithms]
  requires: [Recursion]
- name: Graph algorithms
  description: Methods for solving problems on networks of nodes.
  aliases: [graph traversal, graph search]
  broader: [Algorithms]
  requires: [Graph data structures, Graph theory]
- name: Breadth-first search
  description: Exploring a graph level by level.
  in_context: [BFS]
  broader: [Graph algorithms]
  requires: [Graph data structures, Stacks and queues]
- name: Depth-first search
  description: Exploring a graph as deeply as possible before retreating.
  in_context: [DFS]
  broader: [Graph algorithms]
  requires: [Graph data structures, Recursion]
- name: Shortest path algorithms
  description: Finding the cheapest route between nodes.
  aliases: [shortest paths]
  broader: [Graph algorithms]
  requires: [Breadth-first search, Priority queues]
- name: Dijkstra's algorithm
  description: Finding shortest paths when no cost is negative.
  broader: [Shortest path algorithms]
  requires: [Breadth-first search, Priority queues]
- name: Bellman-Ford algorithm
  description: Finding shortest paths even with negative costs.
  aliases: [Bellman-Ford]
  broader: [Shortest path algorithms]
  requires: [Dynamic programming, Graph data structures]
- name: All-pairs shortest paths
  description: Finding the distances between every pair of nodes.
  aliases: [Floyd-Warshall]
  broader: [Shortest path algorithms]
  requires: [Dynamic programming, Graph data structures]
- name: Minimum spanning trees
  description: Connecting all nodes at the least total cost.
  broader: [Graph algorithms]
  requires: [Greedy algorithms, Graph data structures]
- name: Kruskal's algorithm
  description: Building a spanning tree from the cheapest edges.
  broader: [Minimum spanning trees]
  requires: [Disjoint sets, Greedy algorithms]
- name: Prim's algorithm
  description: Growing a spanning tree outward from one node.
  broader: [Minimum spanning trees]
  requires: [Priority queues, Greedy algorithms]
- name: Maximum flow
  description: Pushing as much as possible through a capacitated network.
  aliases: [max flow, minimum cut, min cut, Ford-Fulkerson]
  broader: [Graph algorithms]
  requires: [Breadth-first search, Graph theory]
- name: Matching algorithms
  description: Pairing items under constraints or preferences.
  aliases: [bipartite matching, stable matching, stable marriage]
  broader: [Graph algorithms]
  requires: [Graph theory, Algorithm analysis]
- name: Topological sorting
  description: Ordering tasks so that dependencies come first.
  aliases: [topological sort, topological ordering]
  broader: [Graph algorithms]
  requires: [Depth-first search]
- name: Connected components
  description: Finding the parts of a graph that hang together.
  aliases: [strongly connected components, biconnected components]
  in_context: [Connected components]
  broader: [Graph algorithms]
  requires: [Depth-first search]
- name: Graph partitioning
  description: Splitting a graph into parts with few links between.
  aliases: [graph cuts, sparsest cut]
  broader: [Graph algorithms]
  requires: [Graph algorithms]
- name: String algorithms
  description: Finding and comparing patterns in sequences.
  aliases: [string matching, Knuth-Morris-Pratt]
  in_context: [pattern matching]
  broader: [Algorithms]
  requires: [String processing, Algorithm analysis]
- name: Suffix trees
  description: Indexing every suffix of a string for fast search.
  aliases: [suffix arrays, Burrows-Wheeler transform]
  broader: [String algorithms]
  requires: [Prefix trees]
- name: Edit distance
  description: Counting the changes that turn one string into another.
  aliases: [Levenshtein distance, longest common subsequence]
  broader: [String algorithms]
  requires: [Dynamic programming]
- name: Computational geometry
  description: Algorithms for points, lines and shapes.
  aliases: [geometric algorithms]
  broader: [Algorithms]
  requires: [Algorithms, Geometry]
- name: Convex hull algorithms
  description: Finding the tightest convex boundary around points.
  aliases: [convex hulls, Graham scan]
  broader: [Computational geometry]
  requires: [Sorting algorithms, Geometry]
- name: Voronoi diagrams
  description: Dividing space by the nearest of several points.
  aliases: [Delaunay triangulation]
  broader: [Computational geometry]
  requires: [Convex hull algorithms]
- name: Sweep line algorithms
  description: Solving geometric problems by scanning across the plane.
  aliases: [plane sweep, line segment intersection]
  broader: [Computational geometry]
  requires: [Balanced search trees, Sorting algorithms]
- name: Randomized algorithms
  description: Algorithms that make random choices to gain speed.
  aliases: [probabilistic algorithms, derandomization, randomized computation]
  broader: [Algorithms]
  requires: [Algorithms, Probability]
- name: Property testing algorithms
  description: Judging a huge input from a few samples.
  aliases: [sublinear algorithms, sublinear-time algorithms]
  broader: [Randomized algorithms]
  requires: [Randomized algorithms]
- name: Approximation algorithms
  description: Finding provably near-best answers to hard problems.
  aliases: [hardness of approximation]
  broader: [Algorithms]
  requires: [NP-completeness, Greedy algorithms]
- name: Online algorithms
  description: Deciding as input arrives, without seeing the future.
  aliases: [competitive ratio]
  broader: [Algorithms]
  requires: [Algorithms]
- name: Streaming algorithms
  description: Summarizing huge inputs in one pass and little memory.
  aliases: [sketching algorithms]
  broader: [Algorithms]
  requires: [Randomized algorithms]
- name: Parallel algorithms
  description: Algorithms that divide work among many processors.
  aliases: [PRAM]
  broader: [Algorithms]
  requires: [Algorithms]
- name: Data compression
  description: Encoding information in fewer bits.
  aliases: [lossless compression, lossy compression, compression algorithms, image compression]
  broader: [Algorithms]
  requires: [Data structures, Probability]
- name: Huffman coding
  description: Giving shorter codes to more frequent symbols.
  aliases: [Huffman codes, prefix codes]
  broader: [Data compression]
  requires: [Greedy algorithms, Binary trees]
- name: Local search
  description: Improving a solution through small changes.
  aliases: [hill climbing, simulated annealing, tabu search]
  in_context: [Local search]
  broader: [Algorithms]
  requires: [Search algorithms]
- name: Algorithmic game theory
  description: Computing outcomes among self-interested participants.
  aliases: [price of anarchy, algorithmic mechanism design, computational social choice]
  broader: [Algorithms]
  requires: [Algorithms, Probability]
- name: Selection algorithms
  description: Finding the median or kth smallest item quickly.
  aliases: [quickselect, median finding, median of medians]
  broader: [Algorithms]
  requires: [Quicksort]
- name: External memory algorithms
  description: Algorithms for data too large for main memory.
  aliases: [external sorting, cache-oblivious algorithms, out-of-core algorithms]
  broader: [Algorithms]
  requires: [Merge sort, Memory hierarchy]
- name: Number-theoretic algorithms
  description: Computing with primes and very large integers.
  aliases: [integer factorization, modular exponentiation]
  broader: [Algorithms]
  requires: [Number theory, Algorithm analysis]
- name: Brute-force search
  description: Solving a problem by trying every candidate.
  aliases: [exhaustive search, brute-force algorithms]
  broader: [Algorithms]
  requires: [Loops]
- name: Knapsack problem
  description: Choosing the most valuable items within a limit.
  aliases: [subset sum, bin packing]
  broader: [Algorithms]
  requires: [Dynamic programming]
- name: Theory of computation
  description: What computers can and cannot do in principle.
  aliases: [theoretical computer science, models of computation, theory of computing, computation theory, automata and computability]
  in_context: [computational theory]
  roles: [computer scientist]
  broader: [Computer science]
  requires: [Discrete mathematics, Mathematical proof]
- name: Automata theory
  description: Abstract machines and the languages they recognize.
  aliases: [automata]
  broader: [Theory of computation]
  requires: [Discrete mathematics]
- name: Finite automata
  description: Machines that read input using finitely many states.
  aliases: [finite state automata, finite automaton]
  in_context: [DFA]
  broader: [Automata theory]
  requires: [Set theory]
- name: Formal languages
  description: Sets of strings defined by precise rules.
  aliases: [Chomsky hierarchy, formal language theory]
  in_context: [formal grammars]
  broader: [Theory of computation]
  requires: [Set theory, Mathematical proof]
- name: Regular languages
  description: The languages that finite automata recognize.
  aliases: [regular grammars, regular sets]
  broader: [Formal languages]
  requires: [Finite automata]
- name: Context-free grammars
  description: Rules that generate nested language structure.
  aliases: [context-free languages, Backus-Naur form, BNF]
  broader: [Formal languages]
  requires: [Regular languages]
- name: Pumping lemma
  description: Proving that a language is beyond a class of machines.
  aliases: [Myhill-Nerode, nonregular languages]
  broader: [Formal languages]
  requires: [Finite automata, Mathematical proof]
- name: Pushdown automata
  description: Finite automata equipped with a stack.
  aliases: [push-down automata]
  broader: [Automata theory]
  requires: [Finite automata, Context-free grammars]
- name: Nondeterminism
  description: Computation that may follow many paths at once.
  aliases: [nondeterministic automata, nondeterministic finite automata, nondeterministic Turing machines]
  in_context: [NFA]
  broader: [Automata theory]
  requires: [Finite automata]
- name: Cellular automata
  description: Grids of cells that evolve by local rules.
  broader: [Automata theory]
  requires: [Programming]
- name: Turing machines
  description: A simple model that captures all computation.
  aliases: [Church-Turing thesis]
  broader: [Theory of computation]
  requires: [Finite automata]
- name: Computability
  description: Which problems any algorithm can solve.
  aliases: [computability theory, decidability]
  broader: [Theory of computation]
  requires: [Turing machines]
- name: Undecidability
  description: Proving that some problems have no algorithm.
  aliases: [halting problem, undecidable problems, Rice's theorem, unsolvable problems]
  broader: [Computability]
  requires: [Turing machines, Mathematical proof]
- name: Recursive function theory
  description: Defining computable functions from simple building blocks.
  aliases: [primitive recursive functions, recursion theory, recursively enumerable]
  broader: [Computability]
  requires: [Mathematical logic, Turing machines]
- name: Computational complexity
  description: Classifying problems by the resources they need.
  aliases: [complexity classes, computational complexity theory]
  in_context: [complexity theory]
  broader: [Theory of computation]
  requires: [Turing machines, Algorithm analysis]
- name: NP-completeness
  description: Recognizing problems unlikely to have fast algorithms.
  aliases: [NP-complete, NP-hard, NP-hardness, P vs NP, P versus NP, P and NP]
  broader: [Computational complexity]
  requires: [Algorithm analysis, Mathematical proof]
- name: Parameterized complexity
  description: Solving hard problems quickly when a parameter is small.
  aliases: [fixed-parameter tractability, parameterized algorithms, treewidth]
  broader: [Computational complexity]
  requires: [NP-completeness]
- name: Problem reductions
  description: Solving one problem by transforming it into another.
  aliases: [polynomial-time reductions, reducibility, Cook-Levin theorem]
  broader: [Computational complexity]
  requires: [Algorithm analysis, Mathematical proof]
- name: Circuit complexity
  description: Measuring problems by the size of Boolean circuits.
  aliases: [Boolean circuits]
  broader: [Computational complexity]
  requires: [Computational complexity]
- name: Communication complexity
  description: How much parties must exchange to compute together.
  broader: [Computational complexity]
  requires: [Computational complexity, Probability]
- name: Interactive proofs
  description: Convincing a verifier through questions and randomness.
  aliases: [probabilistically checkable proofs, PCP theorem]
  broader: [Computational complexity]
  requires: [NP-completeness, Randomized algorithms]
- name: Boolean satisfiability
  description: Deciding whether a logical formula can be true.
  aliases: [satisfiability, SAT solvers, SMT solvers, SAT solving]
  broader: [Theory of computation]
  requires: [Mathematical logic]
- name: Quantum computing
  description: Computing with superposition and entanglement.
  aliases: [quantum computation, quantum computers, qubits, quantum circuits]
  broader: [Theory of computation]
  requires: [Linear algebra, Probability]
- name: Kolmogorov complexity
  description: Measuring information by the shortest generating program.
  aliases: [algorithmic information theory]
  broader: [Theory of computation]
  requires: [Computability]
- name: Quantum algorithms
  description: Algorithms that gain speed on quantum computers.
  aliases: [Shor's algorithm, Grover's algorithm]
  broader: [Quantum computing]
  requires: [Quantum computing, Algorithms]
- name: Quantum error correction
  description: Protecting quantum information from noise.
  aliases: [surface codes, stabilizer codes, fault-tolerant quantum computing]
  broader: [Quantum computing]
  requires: [Quantum computing]
- name: Qiskit
  description: A Python toolkit for programming quantum computers.
  kind: tool
  broader: [Quantum computing]
  requires: [Python, Quantum computing]
- name: Programming language theory
  description: The principles behind the design of programming languages.
  aliases: [programming language design, principles of programming languages, programming language concepts, organization of programming languages, concepts of programming languages]
  in_context: [language design]
  broader: [Computer science]
  requires: [Data structures, Discrete mathematics]
- name: Lambda calculus
  description: A minimal model of computation built from functions.
  broader: [Programming language theory]
  requires: [Recursion, Mathematical logic]
- name: Type systems
  description: Rules that classify values and rule out errors.
  aliases: [type theory, type checking, static typing, type safety, dependent types]
  broader: [Programming language theory]
  requires: [Programming, Mathematical logic]
- name: Type inference
  description: Working out types without annotations.
  aliases: [Hindley-Milner]
  broader: [Type systems]
  requires: [Type systems, Lambda calculus]
- name: Programming language semantics
  description: Giving precise meaning to programs.
  aliases: [semantics of programming languages]
  broader: [Programming language theory]
  requires: [Mathematical logic, Recursion]
- name: Operational semantics
  description: Defining programs by the steps they take.
  aliases: [small-step semantics, big-step semantics]
  broader: [Programming language semantics]
  requires: [Mathematical logic, Context-free grammars]
- name: Denotational semantics
  description: Defining programs as mathematical objects.
  broader: [Programming language semantics]
  requires: [Lambda calculus, Set theory]
- name: Domain-specific languages
  description: Small languages designed for one kind of task.
  aliases: [domain-specific language design]
  broader: [Programming language theory]
  requires: [Parsing]
- name: Formal methods
  description: Specifying and proving system behavior mathematically.
  aliases: [formal specification, TLA+]
  in_context: [Formal methods]
  broader: [Computer science]
  requires: [Mathematical logic, Programming]
- name: Model checking
  description: Exploring every state of a system to verify it.
  aliases: [model checkers]
  broader: [Formal methods]
  requires: [Finite automata, Mathematical logic]
- name: Automated theorem proving
  description: Constructing and checking proofs by computer.
  aliases: [theorem proving, theorem provers, automated reasoning, automated deduction]
  broader: [Formal methods]
  requires: [Mathematical logic]
- name: Program synthesis
  description: Generating programs automatically from specifications or examples.
  broader: [Formal methods]
  requires: [Programming language semantics]
- name: Petri nets
  description: A graphical model of concurrent activity.
  broader: [Formal methods]
  requires: [Discrete mathematics]
- name: Process calculi
  description: Algebraic models of communicating programs.
  aliases: [process algebra, pi-calculus, bisimulation]
  broader: [Formal methods]
  requires: [Concurrency, Mathematical logic]
- name: Program verification
  description: Proving that code meets its specification.
  aliases: [Hoare logic, axiomatic semantics, separation logic, weakest preconditions, Dafny]
  broader: [Formal methods]
  requires: [Algorithm correctness, Mathematical logic]
- name: Proof assistants
  description: Software for writing machine-checked proofs.
  aliases: [Coq, Agda, Isabelle/HOL, interactive theorem proving, Lean theorem prover]
  broader: [Formal methods]
  requires: [Mathematical proof, Functional programming]
- name: Term rewriting
  description: Computing by replacing expressions according to rules.
  aliases: [rewriting logic, rewrite systems]
  broader: [Formal methods]
  requires: [Mathematical logic]
