field: Mathematics
origin: model-written
skills:
- name: Mathematics
  description: The study of number, shape, structure and change.
  aliases: [mathematical skills, mathematical concepts, math skills, strong math, college math]
  in_context: [math]
  roles: [mathematician, math teacher, mathematics teacher, math tutor]
- name: Arithmetic
  description: Adding, subtracting, multiplying and dividing numbers.
  aliases: [basic math, basic mathematics, whole numbers, numeracy, mathematical calculations, mathematical computations, order of operations, multiplication and division, addition and subtraction]
  broader: [Mathematics]
- name: Fractions and decimals
  description: Writing and computing with parts of a whole.
  aliases: [decimals, common fractions, mixed numbers]
  in_context: [fractions]
  broader: [Arithmetic]
  requires: [Arithmetic]
- name: Ratios and percentages
  description: Comparing quantities by rates, proportions and percents.
  aliases: [ratio and proportion, proportional reasoning]
  in_context: [percentages, ratios, proportions]
  broader: [Arithmetic]
  requires: [Fractions and decimals]
- name: Unit conversion
  description: Changing measurements from one system of units to another.
  aliases: [metric system, SI units, units of measurement, significant figures, scientific notation]
  broader: [Arithmetic]
  requires: [Arithmetic]
- name: Place value
  description: How a digit's position gives it its worth.
  aliases: [base ten]
  broader: [Arithmetic]
- name: Quantitative reasoning
  description: Using numbers and simple models to judge real questions.
  aliases: [quantitative literacy, quantitative skills, numerical reasoning, mathematical literacy]
  broader: [Mathematics]
  requires: [Arithmetic]
- name: Technical mathematics
  description: Practical algebra, geometry and measurement for the trades.
  aliases: [technical math, shop math, trade math, shop mathematics, mathematics for technicians, applied technical mathematics]
  broader: [Mathematics]
  requires: [Arithmetic]
- name: Business mathematics
  description: Computing markups, discounts, payroll and interest.
  aliases: [business math, retail math]
  broader: [Mathematics]
  requires: [Ratios and percentages]
- name: Finite mathematics
  description: Matrices, counting and linear models for business and social science.
  aliases: [finite math]
  broader: [Mathematics]
  requires: [Algebra]
- name: Pre-algebra
  description: Signed numbers, variables and first equations.
  aliases: [prealgebra, signed numbers]
  broader: [Mathematics]
  requires: [Arithmetic]
- name: Algebra
  description: Using symbols and equations to find unknown quantities.
  aliases: [elementary algebra, intermediate algebra, algebraic expressions, algebraic equations]
  except: [fundamental theorem of algebra]
  broader: [Mathematics]
  requires: [Arithmetic]
- name: Linear equations
  description: Solving and graphing equations of straight lines.
  aliases: [linear functions, equations of lines, slope-intercept form]
  broader: [Algebra]
  requires: [Arithmetic]
- name: Inequalities
  description: Solving statements that one quantity exceeds another.
  aliases: [linear inequalities, equations and inequalities]
  in_context: [Inequalities]
  broader: [Algebra]
  requires: [Linear equations]
- name: Quadratic equations
  description: Solving and graphing equations of the second degree.
  aliases: [quadratic functions, quadratic formula, completing the square]
  broader: [Algebra]
  requires: [Linear equations]
- name: Polynomials
  description: Adding, factoring and finding the roots of sums of powers.
  aliases: [polynomial functions, polynomial equations]
  broader: [Algebra]
  requires: [Exponents and radicals, Linear equations]
- name: Exponents and radicals
  description: Working with powers and roots of numbers.
  aliases: [exponents, square roots, radical expressions]
  broader: [Algebra]
  requires: [Arithmetic]
- name: Rational functions
  description: Simplifying and graphing ratios of polynomials.
  aliases: [rational expressions, partial fractions]
  in_context: [asymptotes]
  broader: [Algebra]
  requires: [Polynomials]
- name: Functions and graphs
  description: Describing how one quantity depends on another.
  aliases: [graphing functions, inverse functions, domain and range, elementary functions, functions and their graphs, composition of functions, graphs of functions]
  broader: [Algebra]
  requires: [Linear equations]
- name: Exponentials and logarithms
  description: Functions that describe growth and decay, and their inverses.
  aliases: [logarithms, exponential functions, logarithmic functions, exponential and logarithmic functions]
  broader: [Algebra]
  requires: [Exponents and radicals, Functions and graphs]
- name: Complex numbers
  description: Numbers with a real and an imaginary part.
  aliases: [imaginary numbers, complex plane, complex exponentials]
  broader: [Algebra]
  requires: [Algebra]
- name: Absolute value
  description: A number's distance from zero.
  broader: [Algebra]
  requires: [Pre-algebra]
- name: Factoring polynomials
  description: Writing a polynomial as a product of simpler ones.
  in_context: [factoring]
  broader: [Algebra]
  requires: [Polynomials]
- name: Mathematical word problems
  description: Turning a described situation into equations.
  aliases: [word problems]
  broader: [Algebra]
  requires: [Linear equations]
- name: Summation notation
  description: Writing and evaluating sums of many terms.
  aliases: [sigma notation, summations, arithmetic sequences, geometric sequences]
  broader: [Algebra]
  requires: [Algebra]
- name: Precalculus
  description: The functions and trigonometry needed to begin calculus.
  aliases: [pre-calculus, precalc]
  broader: [Mathematics]
  requires: [Algebra]
- name: Geometry
  description: Reasoning about shapes, angles, lengths and areas.
  aliases: [Euclidean geometry, plane geometry, solid geometry]
  broader: [Mathematics]
  requires: [Arithmetic]
- name: Analytic geometry
  description: Describing lines and curves with coordinates and equations.
  aliases: [coordinate geometry, analytical geometry, Cartesian coordinates]
  broader: [Geometry]
  requires: [Algebra, Geometry]
- name: Polar coordinates
  description: Locating points by distance and angle.
  aliases: [spherical coordinates, cylindrical coordinates, curvilinear coordinates]
  broader: [Analytic geometry]
  requires: [Trigonometry]
- name: Parametric equations
  description: Describing curves by coordinates that follow a parameter.
  aliases: [parametric curves, vector-valued functions]
  broader: [Analytic geometry]
  requires: [Functions and graphs, Trigonometry]
- name: Conic sections
  description: Circles, ellipses, parabolas and hyperbolas.
  aliases: [conics, parabolas, hyperbolas]
  broader: [Analytic geometry]
  requires: [Quadratic equations, Analytic geometry]
- name: Non-Euclidean geometry
  description: Geometries in which the parallel postulate fails.
  aliases: [hyperbolic geometry, spherical geometry]
  broader: [Geometry]
  requires: [Geometry, Mathematical proof]
- name: Geometric transformations
  description: Rotating, translating and scaling points and coordinate frames.
  aliases: [coordinate transformations, affine transformations, rotation matrices, homogeneous coordinates, rigid body transformations, 3D math]
  broader: [Geometry]
  requires: [Matrices, Trigonometry]
- name: Quaternions
  description: Four-part numbers that represent rotations in space.
  broader: [Geometric transformations]
  requires: [Complex numbers, Vectors]
- name: Trigonometry
  description: Relating angles to lengths in triangles and circles.
  aliases: [law of sines, law of cosines, trig]
  broader: [Mathematics]
  requires: [Algebra, Geometry]
- name: Trigonometric identities
  description: Equations that hold between sines, cosines and tangents.
  aliases: [trigonometric equations, analytic trigonometry]
  broader: [Trigonometry]
  requires: [Trigonometric functions]
- name: Trigonometric functions
  description: Sine, cosine and tangent as functions of an angle.
  aliases: [unit circle, radian measure, inverse trigonometric functions, circular functions]
  broader: [Trigonometry]
  requires: [Functions and graphs, Triangle geometry]
- name: Calculus
  description: The mathematics of rates of change and accumulation.
  aliases: [single variable calculus, business calculus, calculus with analytic geometry, calculus and analytic geometry, applied calculus, calculus for life sciences]
  broader: [Mathematics]
  requires: [Algebra, Trigonometry]
- name: Limits and continuity
  description: How a function behaves as its input nears a value.
  aliases: [limits of functions, continuous functions, L'Hopital's rule, intermediate value theorem]
  in_context: [limits, continuity]
  broader: [Calculus]
  requires: [Functions and graphs]
- name: Differential calculus
  description: Finding rates of change with derivatives.
  aliases: [mean value theorem, product rule]
  in_context: [derivatives, differentiation]
  broader: [Calculus]
  requires: [Limits and continuity]
- name: Chain rule
  description: Differentiating one function applied to another.
  aliases: [implicit differentiation, related rates]
  broader: [Differential calculus]
  requires: [Differential calculus]
- name: Maxima and minima
  description: Finding a function's highest and lowest values.
  aliases: [extrema, curve sketching, applications of derivatives, extreme value problems]
  broader: [Differential calculus]
  requires: [Differential calculus]
- name: Linear approximation
  description: Replacing a curve by its tangent near a point.
  aliases: [linearization, tangent lines, tangent planes]
  broader: [Differential calculus]
  requires: [Differential calculus]
- name: Integral calculus
  description: Finding areas and totals by integration.
  aliases: [definite integrals, antiderivatives, Riemann sums, differential and integral calculus]
  in_context: [integrals]
  except: [integral part, integral to, integral role, integral member, integral component]
  broader: [Calculus]
  requires: [Differential calculus]
- name: Techniques of integration
  description: Evaluating integrals by parts, substitution and other methods.
  aliases: [integration by parts, improper integrals, trigonometric substitution, methods of integration]
  broader: [Integral calculus]
  requires: [Integral calculus]
- name: Fundamental theorem of calculus
  description: The link between derivatives and integrals.
  broader: [Integral calculus]
  requires: [Differential calculus]
- name: Applications of integration
  description: Using integrals to find lengths, volumes and work.
  aliases: [arc length, volumes of revolution, solids of revolution, area between curves]
  broader: [Integral calculus]
  requires: [Integral calculus]
- name: Sequences and series
  description: Deciding whether endless lists and sums converge.
  aliases: [infinite series, geometric series, convergence tests, infinite sequences]
  broader: [Calculus]
  requires: [Limits and continuity]
- name: Taylor series
  description: Approximating functions by sums of powers.
  aliases: [power series, Taylor polynomials, Taylor expansion, Maclaurin series, Taylor's theorem]
  broader: [Calculus]
  requires: [Differential calculus, Sequences and series]
- name: Multivariable calculus
  description: Calculus for functions of several variables.
  aliases: [multivariate calculus, calculus of several variables, functions of several variables, calculus III]
  broader: [Calculus]
  requires: [Calculus]
- name: Partial derivatives
  description: Rates of change with respect to one of several variables.
  aliases: [partial differentiation]
  broader: [Multivariable calculus]
  requires: [Differential calculus]
- name: Multiple integrals
  description: Integrating over areas and volumes.
  aliases: [double integrals, triple integrals, multiple integration]
  broader: [Multivariable calculus]
  requires: [Integral calculus]
- name: Vector calculus
  description: Differentiating and integrating fields along curves and surfaces.
  aliases: [vector analysis, vector fields, divergence and curl]
  broader: [Multivariable calculus]
  requires: [Partial derivatives, Multiple integrals, Vectors]
- name: Line and surface integrals
  description: Adding up a field along a curve or surface.
  aliases: [line integrals, surface integrals]
  broader: [Vector calculus]
  requires: [Multiple integrals, Parametric equations]
- name: Integral theorems of vector calculus
  description: Relating a field inside a region to its boundary.
  aliases: [Green's theorem, Stokes' theorem, divergence theorem]
  broader: [Vector calculus]
  requires: [Line and surface integrals, Partial derivatives]
- name: Matrix calculus
  description: Taking derivatives with respect to vectors and matrices.
  aliases: [matrix derivatives]
  broader: [Multivariable calculus]
  requires: [Partial derivatives, Matrices]
- name: Gradient vectors
  description: The direction in which a function rises fastest.
  aliases: [directional derivatives]
  broader: [Multivariable calculus]
  requires: [Partial derivatives, Vectors]
- name: Jacobian and Hessian matrices
  description: Arrays of a function's first and second derivatives.
  aliases: [Jacobian, Hessian, implicit function theorem, inverse function theorem]
  broader: [Multivariable calculus]
  requires: [Partial derivatives, Matrices]
- name: Calculus of variations
  description: Finding the function that minimizes an integral.
  aliases: [variational calculus, Euler-Lagrange equations, variational principles]
  broader: [Applied mathematics]
  requires: [Multivariable calculus, Differential equations]
- name: Linear algebra
  description: The mathematics of vectors, matrices and linear maps.
  aliases: [matrix theory]
  broader: [Mathematics]
  requires: [Algebra]
- name: Vectors
  description: Quantities with size and direction, and their arithmetic.
  aliases: [vector algebra, vector operations, vector geometry]
  in_context: [Vectors]
  broader: [Linear algebra]
  requires: [Algebra]
- name: Dot and cross products
  description: Two ways of multiplying vectors in space.
  aliases: [dot product, scalar product]
  in_context: [cross product]
  broader: [Vectors]
  requires: [Vectors, Trigonometry]
- name: Matrices
  description: Adding, multiplying and inverting arrays of numbers.
  aliases: [matrix algebra, matrix operations]
  in_context: [Matrices]
  broader: [Linear algebra]
  requires: [Algebra]
- name: Matrix multiplication
  description: Combining two matrices row by column.
  aliases: [matrix products]
  broader: [Matrices]
  requires: [Matrices]
- name: Matrix inversion
  description: Finding the matrix that undoes another.
  aliases: [matrix inverse, inverse matrices, invertible matrices]
  broader: [Matrices]
  requires: [Matrix multiplication, Gaussian elimination]
- name: Systems of linear equations
  description: Solving several linear equations at once.
  aliases: [systems of equations, simultaneous equations]
  broader: [Linear algebra]
  requires: [Linear equations]
- name: Gaussian elimination
  description: Solving linear equations by row operations.
  aliases: [row reduction, Gauss-Jordan elimination, echelon form]
  broader: [Systems of linear equations]
  requires: [Systems of linear equations, Matrices]
- name: Determinants
  description: A number that tells whether a matrix is invertible.
  aliases: [Cramer's rule, matrix determinant]
  in_context: [Determinants]
  broader: [Linear algebra]
  requires: [Matrices]
- name: Vector spaces
  description: Sets closed under addition and scaling, with bases and dimension.
  aliases: [subspaces, linear spaces]
  broader: [Linear algebra]
  requires: [Vectors, Systems of linear equations]
- name: Basis and dimension
  description: The independent directions that span a space.
  aliases: [linear independence, bases and dimension, linear dependence, change of basis]
  broader: [Vector spaces]
  requires: [Vector spaces]
- name: Linear transformations
  description: Maps between vector spaces that preserve sums and scaling.
  aliases: [linear maps, linear operators, linear mappings]
  broader: [Linear algebra]
  requires: [Vector spaces, Matrices]
- name: Eigenvalues and eigenvectors
  description: Directions that a matrix only stretches, and by how much.
  aliases: [eigenvalues, eigenvectors]
  broader: [Linear algebra]
  requires: [Determinants, Matrices]
- name: Inner product spaces
  description: Spaces with lengths, angles and orthogonal projections.
  aliases: [inner products]
  broader: [Linear algebra]
  requires: [Vector spaces]
- name: Matrix decomposition
  description: Writing a matrix as a product of simpler ones.
  aliases: [LU decomposition, QR decomposition, Cholesky decomposition, LU factorization, QR factorization]
  broader: [Linear algebra]
  requires: [Matrices, Systems of linear equations]
- name: Singular value decomposition
  description: Splitting any matrix into rotations and a scaling.
  aliases: [SVD, low-rank approximation, pseudoinverse]
  broader: [Matrix decomposition]
  requires: [Eigenvalues and eigenvectors, Inner product spaces]
- name: Quadratic forms
  description: Second-degree functions given by symmetric matrices.
  aliases: [bilinear forms, symmetric matrices]
  broader: [Linear algebra]
  requires: [Eigenvalues and eigenvectors]
- name: Least squares
  description: Fitting a model by minimizing squared errors.
  aliases: [curve fitting, normal equations, nonlinear least squares]
  broader: [Linear algebra]
  requires: [Matrices]
- name: Tensor analysis
  description: Algebra and calculus of arrays with many indices.
  aliases: [tensor calculus, tensor algebra, multilinear algebra, tensor products]
  in_context: [tensors]
  broader: [Linear algebra]
  requires: [Linear algebra, Multivariable calculus]
- name: Rank and null space
  description: What a matrix keeps and what it sends to zero.
  aliases: [null space, matrix rank, column space, rank-nullity]
  broader: [Linear algebra]
  requires: [Gaussian elimination, Vector spaces]
- name: Orthogonality
  description: Perpendicular vectors and projections onto subspaces.
  aliases: [Gram-Schmidt, orthogonal projections, orthonormal bases, orthogonal matrices]
  broader: [Linear algebra]
  requires: [Dot and cross products, Vector spaces]
- name: Vector norms
  description: Ways of measuring the size of vectors and matrices.
  aliases: [matrix norms, normed spaces, normed linear spaces, condition number]
  broader: [Linear algebra]
  requires: [Vectors]
- name: Matrix diagonalization
  description: Rewriting a matrix in a basis of its eigenvectors.
  aliases: [spectral theorem, Jordan canonical form, Jordan form, eigendecomposition]
  in_context: [diagonalization]
  broader: [Linear algebra]
  requires: [Eigenvalues and eigenvectors]
- name: Positive definite matrices
  description: Symmetric matrices whose eigenvalues are all positive.
  aliases: [positive semidefinite]
  broader: [Linear algebra]
  requires: [Eigenvalues and eigenvectors]
- name: Differential equations
  description: Equations that relate a function to its rates of change.
  aliases: [diff equations, differential eq, elementary differential equations]
  broader: [Mathematics]
  requires: [Calculus]
- name: Ordinary differential equations
  description: Differential equations in a single independent variable.
  aliases: [initial value problems, first-order differential equations]
  in_context: [ODE]
  broader: [Differential equations]
  requires: [Integral calculus]
- name: Linear differential equations
  description: Differential equations whose solutions can be added together.
  aliases: [variation of parameters, undetermined coefficients, second-order differential equations, second order equations]
  broader: [Ordinary differential equations]
  requires: [Ordinary differential equations]
- name: Systems of differential equations
  description: Several linked rates of change solved together.
  aliases: [matrix exponential, phase plane, phase portraits]
  broader: [Ordinary differential equations]
  requires: [Ordinary differential equations, Eigenvalues and eigenvectors]
- name: Partial differential equations
  description: Differential equations in several independent variables.
  aliases: [PDE, PDEs, separation of variables, partial diff equations]
  broader: [Differential equations]
  requires: [Ordinary differential equations, Multivariable calculus]
- name: Heat equation
  description: The equation that describes spreading and diffusion.
  aliases: [diffusion equation, parabolic equations]
  broader: [Partial differential equations]
  requires: [Partial derivatives, Fourier series]
- name: Wave equation
  description: The equation that describes vibrating strings and fields.
  aliases: [hyperbolic equations, method of characteristics]
  broader: [Partial differential equations]
  requires: [Partial derivatives, Ordinary differential equations]
- name: Laplace's equation
  description: The equation of steady temperatures and potentials.
  aliases: [Poisson's equation, Poisson equation, Laplace equation, harmonic functions, elliptic equations, potential theory]
  broader: [Partial differential equations]
  requires: [Vector calculus, Ordinary differential equations]
- name: Boundary value problems
  description: Differential equations with conditions set at the edges.
  aliases: [Sturm-Liouville, eigenfunction expansions]
  broader: [Differential equations]
  requires: [Ordinary differential equations]
- name: Laplace transforms
  description: Turning differential equations into algebra in the frequency domain.
  aliases: [Laplace transformation, s-domain]
  broader: [Differential equations]
  requires: [Integral calculus, Complex numbers]
- name: Dynamical systems
  description: How systems that follow fixed rules evolve over time.
  aliases: [nonlinear dynamics]
  broader: [Differential equations]
  requires: [Ordinary differential equations, Linear algebra]
- name: Chaos theory
  description: Systems whose behavior depends sharply on where they start.
  aliases: [strange attractors, chaotic dynamics]
  in_context: [chaos]
  broader: [Dynamical systems]
  requires: [Dynamical systems]
- name: Bifurcation theory
  description: How behavior changes abruptly as a parameter varies.
  aliases: [bifurcations, limit cycles]
  broader: [Dynamical systems]
  requires: [Systems of differential equations]
- name: Ergodic theory
  description: The long-run average behavior of dynamical systems.
  aliases: [ergodic theorems]
  broader: [Dynamical systems]
  requires: [Measure theory]
- name: Integral equations
  description: Equations in which the unknown function is integrated.
  aliases: [Fredholm equations]
  broader: [Differential equations]
  requires: [Differential equations]
- name: Green's functions
  description: Solving linear equations from their response to a point source.
  aliases: [Green functions]
  broader: [Differential equations]
  requires: [Boundary value problems]
- name: Discrete mathematics
  description: The mathematics of countable structures such as sets and graphs.
  aliases: [discrete math, discrete structures, discrete mathematical structures]
  broader: [Mathematics]
  requires: [Algebra]
- name: Set theory
  description: Collections of objects and the operations on them.
  aliases: [set operations, Venn diagrams, sets and functions, axiom of choice]
  broader: [Discrete mathematics]
- name: Cardinality of sets
  description: Comparing the sizes of finite and infinite sets.
  aliases: [countability, countable sets, uncountable sets, cardinal numbers, infinite sets]
  in_context: [cardinality]
  broader: [Set theory]
  requires: [Relations and functions]
- name: Relations and functions
  description: Pairings between sets, including orders and equivalences.
  aliases: [equivalence relations, binary relations, bijections, functions and relations]
  broader: [Discrete mathematics]
  requires: [Set theory]
- name: Combinatorics
  description: Counting and arranging finite collections of objects.
  aliases: [combinatorial mathematics, counting techniques, combinatorial analysis]
  in_context: [counting, enumeration]
  broader: [Discrete mathematics]
  requires: [Algebra]
- name: Permutations and combinations
  description: Counting ordered and unordered selections.
  in_context: [permutations]
  broader: [Combinatorics]
  requires: [Algebra]
- name: Recurrence relations
  description: Defining and solving sequences from their earlier terms.
  aliases: [difference equations]
  broader: [Discrete mathematics]
  requires: [Mathematical induction]
- name: Generating functions
  description: Encoding a sequence as the coefficients of a series.
  broader: [Combinatorics]
  requires: [Combinatorics, Sequences and series]
- name: Pigeonhole principle
  description: Why some box must hold more than one item.
  broader: [Combinatorics]
  requires: [Set theory]
- name: Inclusion-exclusion principle
  description: Counting overlapping sets without counting anything twice.
  aliases: [inclusion-exclusion]
  broader: [Combinatorics]
  requires: [Set theory, Permutations and combinations]
- name: Binomial theorem
  description: Expanding the powers of a sum.
  aliases: [binomial coefficients, Pascal's triangle]
  broader: [Combinatorics]
  requires: [Permutations and combinations, Polynomials]
- name: Extremal combinatorics
  description: How large a structure can grow before order appears.
  aliases: [Ramsey theory, extremal graph theory, probabilistic method]
  broader: [Combinatorics]
  requires: [Combinatorics, Graph theory]
- name: Graph theory
  description: The study of points joined by edges.
  aliases: [bipartite graphs, graphs and trees, directed graphs, graph connectivity]
  broader: [Discrete mathematics]
  requires: [Set theory]
- name: Graph coloring
  description: Labeling vertices so that neighbors always differ.
  aliases: [chromatic number, graph colouring]
  broader: [Graph theory]
  requires: [Graph theory]
- name: Spectral graph theory
  description: Studying graphs through the eigenvalues of their matrices.
  aliases: [graph Laplacian, expander graphs]
  broader: [Graph theory]
  requires: [Graph theory, Eigenvalues and eigenvectors]
- name: Network science
  description: The structure and dynamics of large real networks.
  aliases: [small-world networks, scale-free networks, complex network analysis]
  broader: [Graph theory]
  requires: [Graph theory, Probability]
- name: Planar graphs
  description: Graphs that can be drawn without crossings.
  aliases: [planarity]
  broader: [Graph theory]
  requires: [Graph theory]
- name: Euler and Hamilton paths
  description: Routes that visit every edge or every vertex.
  aliases: [Hamiltonian cycles, Euler circuits, Eulerian graphs, Hamiltonian paths]
  broader: [Graph theory]
  requires: [Graph theory]
- name: Random graphs
  description: Networks whose edges are placed by chance.
  aliases: [percolation theory]
  broader: [Graph theory]
  requires: [Graph theory, Probability]
- name: Boolean algebra
  description: The algebra of true and false values.
  aliases: [Boolean logic, Boolean functions, switching algebra, De Morgan's laws]
  broader: [Discrete mathematics]
- name: Order theory
  description: Sets whose elements are partly ranked.
  aliases: [partial orders, partially ordered sets, posets, lattice theory]
  broader: [Discrete mathematics]
  requires: [Relations and functions]
- name: Mathematical logic
  description: The formal study of statements, inference and proof.
  aliases: [formal logic, symbolic logic]
  broader: [Mathematics]
- name: Propositional logic
  description: Reasoning with statements joined by and, or and not.
  aliases: [propositional calculus, truth tables, sentential logic, logical connectives]
  broader: [Mathematical logic]
- name: First-order logic
  description: Reasoning with predicates and quantifiers.
  aliases: [predicate logic, predicate calculus, quantifiers]
  broader: [Mathematical logic]
  requires: [Propositional logic]
- name: Model theory
  description: How formal sentences relate to structures that satisfy them.
  aliases: [compactness theorem]
  broader: [Mathematical logic]
  requires: [First-order logic, Set theory]
- name: Modal logic
  description: Logics of necessity, possibility, knowledge and time.
  aliases: [temporal logic]
  broader: [Mathematical logic]
  requires: [Propositional logic]
- name: Proof theory
  description: Formal systems of deduction and their limits.
  aliases: [natural deduction, incompleteness theorems, sequent calculus, soundness and completeness]
  broader: [Mathematical logic]
  requires: [First-order logic]
- name: Mathematical proof
  description: Establishing a claim by rigorous argument.
  aliases: [proof techniques, proof writing, methods of proof, proof by contradiction, writing proofs, mathematical reasoning, transition to advanced mathematics, foundations of higher mathematics]
  in_context: [proofs]
  broader: [Mathematics]
  requires: [Algebra]
- name: Mathematical induction
  description: Proving a claim for every number, one step at a time.
  aliases: [proof by induction, structural induction, strong induction, inductive proofs]
  in_context: [induction]
  broader: [Mathematical proof]
  requires: [Algebra, Propositional logic]
- name: Number theory
  description: The properties of integers and primes.
  aliases: [quadratic reciprocity, theory of numbers]
  broader: [Mathematics]
  requires: [Mathematical proof]
- name: Modular arithmetic
  description: Arithmetic on the remainders left after division.
  aliases: [Chinese remainder theorem, Fermat's little theorem]
  in_context: [congruences]
  broader: [Number theory]
  requires: [Algebra]
- name: Algebraic number theory
  description: Number fields and their rings of integers.
  aliases: [number fields, class field theory, p-adic numbers]
  broader: [Number theory]
  requires: [Number theory, Galois theory]
- name: Analytic number theory
  description: Studying primes with the tools of analysis.
  aliases: [prime number theorem, zeta function]
  broader: [Number theory]
  requires: [Number theory, Complex analysis]
- name: Modular forms
  description: Highly symmetric functions that encode arithmetic.
  aliases: [automorphic forms, L-functions]
  broader: [Analytic number theory]
  requires: [Complex analysis, Abstract algebra]
- name: Elliptic curves
  description: Cubic curves whose points form a group.
  broader: [Number theory]
  requires: [Number theory, Abstract algebra]
- name: Prime numbers
  description: Whole numbers with no smaller factors.
  aliases: [prime factorization, divisibility, fundamental theorem of arithmetic]
  broader: [Number theory]
  requires: [Arithmetic]
- name: Euclidean algorithm
  description: Finding greatest common divisors by repeated division.
  aliases: [greatest common divisor, Euclid's algorithm]
  broader: [Number theory]
  requires: [Prime numbers]
- name: Diophantine equations
  description: Equations that must be solved in whole numbers.
  aliases: [continued fractions]
  broader: [Number theory]
  requires: [Modular arithmetic]
- name: Abstract algebra
  description: The study of groups, rings and fields.
  aliases: [modern algebra, algebraic structures]
  broader: [Mathematics]
  requires: [Linear algebra, Mathematical proof]
- name: Group theory
  description: The algebra of symmetry and reversible operations.
  aliases: [finite groups, abelian groups, Sylow theorems, permutation groups, group actions, homomorphisms]
  broader: [Abstract algebra]
  requires: [Mathematical proof, Set theory]
- name: Ring theory
  description: Structures with both addition and multiplication.
  aliases: [polynomial rings, rings and fields, integral domains]
  broader: [Abstract algebra]
  requires: [Group theory]
- name: Galois theory
  description: Linking field extensions to groups of symmetries.
  aliases: [field extensions]
  broader: [Abstract algebra]
  requires: [Group theory, Ring theory]
- name: Finite fields
  description: Number systems with finitely many elements.
  aliases: [Galois fields]
  broader: [Abstract algebra]
  requires: [Modular arithmetic, Polynomials]
- name: Representation theory
  description: Studying groups through their actions on vector spaces.
  aliases: [group representations, character theory]
  broader: [Abstract algebra]
  requires: [Group theory, Linear algebra]
- name: Lie theory
  description: Continuous symmetry groups and their algebras.
  aliases: [Lie groups, Lie algebras]
  broader: [Abstract algebra]
  requires: [Group theory, Linear algebra]
- name: Category theory
  description: The study of structures through the maps between them.
  aliases: [functors]
  broader: [Abstract algebra]
  requires: [Abstract algebra]
- name: Commutative algebra
  description: The rings and modules behind algebraic geometry.
  aliases: [commutative rings, Noetherian rings, module theory]
  broader: [Abstract algebra]
  requires: [Ring theory]
- name: Homological algebra
  description: Measuring how sequences of maps fail to be exact.
  aliases: [derived functors, exact sequences, spectral sequences]
  broader: [Abstract algebra]
  requires: [Ring theory]
- name: Algebraic geometry
  description: The shapes defined by polynomial equations.
  aliases: [algebraic varieties, algebraic curves, sheaves]
  broader: [Geometry]
  requires: [Ring theory]
- name: Real analysis
  description: The rigorous theory of limits, continuity and integration.
  aliases: [advanced calculus, real variables, Riemann integral, real number system]
  broader: [Mathematics]
  requires: [Calculus, Mathematical proof]
- name: Metric spaces
  description: Sets equipped with a notion of distance.
  aliases: [Cauchy sequences, contraction mapping]
  broader: [Real analysis]
  requires: [Mathematical proof, Limits and continuity]
- name: Measure theory
  description: A general theory of size and integration.
  aliases: [Lebesgue integration, Lebesgue measure, Lebesgue integral, measurable functions, sigma algebras]
  broader: [Real analysis]
  requires: [Real analysis]
- name: Functional analysis
  description: Infinite-dimensional vector spaces and operators on them.
  aliases: [Banach spaces]
  in_context: [Functional analysis]
  broader: [Real analysis]
  requires: [Real analysis, Linear algebra]
- name: Uniform convergence
  description: When a sequence of functions converges evenly everywhere.
  aliases: [sequences of functions, pointwise convergence]
  broader: [Real analysis]
  requires: [Sequences and series, Mathematical proof]
- name: Hilbert spaces
  description: Complete spaces that have an inner product.
  broader: [Functional analysis]
  requires: [Inner product spaces, Real analysis]
- name: Operator theory
  description: Linear maps on infinite-dimensional spaces and their spectra.
  aliases: [operator algebras, spectral theory, compact operators, self-adjoint operators]
  broader: [Functional analysis]
  requires: [Hilbert spaces]
- name: Sobolev spaces
  description: Spaces of functions with derivatives in a weak sense.
  aliases: [weak solutions, theory of distributions, generalized functions]
  broader: [Functional analysis]
  requires: [Measure theory, Functional analysis]
- name: Complex analysis
  description: Calculus for functions of a complex variable.
  aliases: [complex variables, analytic functions]
  in_context: [Complex analysis]
  broader: [Mathematics]
  requires: [Multivariable calculus, Complex numbers]
- name: Contour integration
  description: Evaluating integrals along paths in the complex plane.
  aliases: [residue theorem, Cauchy's theorem, Cauchy integral formula, Laurent series, calculus of residues]
  broader: [Complex analysis]
  requires: [Complex numbers, Line and surface integrals]
- name: Conformal mapping
  description: Transformations of the plane that preserve angles.
  aliases: [conformal maps, Riemann mapping theorem]
  broader: [Complex analysis]
  requires: [Complex analysis]
- name: Riemann surfaces
  description: Surfaces on which complex functions naturally live.
  aliases: [complex manifolds, complex geometry]
  broader: [Complex analysis]
  requires: [Complex analysis, Topology]
- name: Fourier analysis
  description: Breaking functions into sums of waves.
  aliases: [harmonic analysis, Fourier methods]
  broader: [Applied mathematics]
  requires: [Integral calculus, Complex numbers]
- name: Fourier series
  description: Writing periodic functions as sums of sines and cosines.
  broader: [Fourier analysis]
  requires: [Integral calculus, Sequences and series]
- name: Fourier transforms
  description: Describing a signal by the frequencies it contains.
  aliases: [Fourier transformation, Fourier integrals]
  broader: [Fourier analysis]
  requires: [Integral calculus, Complex numbers]
- name: Wavelets
  description: Analyzing signals at several scales at once.
  aliases: [wavelet transform, multiresolution analysis, time-frequency analysis]
  broader: [Fourier analysis]
  requires: [Fourier transforms, Linear algebra]
- name: Topology
  description: Properties of shapes that survive continuous deformation.
  aliases: [topological spaces, point-set topology, general topology]
  in_context: [Topology]
  broader: [Mathematics]
  requires: [Mathematical proof, Set theory]
- name: Algebraic topology
  description: Telling spaces apart with algebraic invariants.
  broader: [Topology]
  requires: [Topology, Group theory]
- name: Homology
  description: Counting the holes in a space with algebra.
  aliases: [cohomology, simplicial complexes, homology groups]
  in_context: [Homology]
  broader: [Algebraic topology]
  requires: [Topology, Group theory]
- name: Homotopy theory
  description: Studying spaces through deformations of loops and maps.
  aliases: [homotopy, fundamental group, covering spaces]
  broader: [Algebraic topology]
  requires: [Topology, Group theory]
- name: Knot theory
  description: Telling tangled loops apart.
  aliases: [low-dimensional topology, knot invariants]
  broader: [Topology]
  requires: [Topology]
- name: Differential geometry
  description: Using calculus to study curved spaces.
  aliases: [curves and surfaces, symplectic geometry]
  broader: [Geometry]
  requires: [Multivariable calculus, Linear algebra]
- name: Riemannian geometry
  description: Measuring length and curvature on smooth spaces.
  aliases: [Riemannian manifolds, Riemannian metrics, geodesics, curvature tensor]
  broader: [Differential geometry]
  requires: [Smooth manifolds]
- name: Smooth manifolds
  description: Spaces that look flat when seen up close.
  aliases: [differentiable manifolds, differential topology, tangent spaces, vector bundles, Morse theory]
  in_context: [manifolds]
  broader: [Differential geometry]
  requires: [Topology, Multivariable calculus]
- name: Differential forms
  description: Objects that can be integrated over curved spaces.
  aliases: [exterior algebra, de Rham cohomology]
  broader: [Differential geometry]
  requires: [Vector calculus, Linear algebra]
- name: Area and volume
  description: Measuring the size of flat and solid shapes.
  aliases: [areas and volumes, perimeter and area, mensuration]
  broader: [Geometry]
  requires: [Arithmetic]
- name: Triangle geometry
  description: Congruent, similar and right triangles.
  aliases: [Pythagorean theorem, similar triangles, congruent triangles, right triangles]
  broader: [Geometry]
  requires: [Algebra]
- name: Projective geometry
  description: The geometry of perspective and points at infinity.
  aliases: [projective spaces, projective plane]
  broader: [Geometry]
  requires: [Linear algebra]
- name: Convex geometry
  description: The structure of convex shapes and polyhedra.
  aliases: [convex sets, polytopes, polyhedra, discrete geometry]
  broader: [Geometry]
  requires: [Linear algebra]
- name: Fractals
  description: Shapes that repeat their detail at every scale.
  aliases: [fractal geometry, Hausdorff dimension]
  broader: [Geometry]
  requires: [Algebra]
- name: Applied mathematics
  description: Mathematical methods for problems in science and industry.
  aliases: [applied math, engineering mathematics, engineering math]
  in_context: [mathematical methods]
  roles: [applied mathematician]
  broader: [Mathematics]
  requires: [Calculus]
- name: Mathematical modeling
  description: Describing real situations with equations to predict behavior.
  aliases: [mathematical models, mathematical modelling, mathematical formulation, math modeling, math models]
  broader: [Applied mathematics]
  requires: [Algebra]
- name: Perturbation methods
  description: Approximating solutions by expanding in a small parameter.
  aliases: [perturbation theory, asymptotic methods, asymptotic expansions, WKB]
  broader: [Applied mathematics]
  requires: [Differential equations, Taylor series]
- name: Special functions
  description: Named functions that solve the equations of physics.
  aliases: [Bessel functions, gamma function]
  broader: [Applied mathematics]
  requires: [Differential equations]
- name: Orthogonal polynomials
  description: Families of polynomials used to expand functions.
  aliases: [Legendre polynomials, Hermite polynomials, spherical harmonics]
  broader: [Special functions]
  requires: [Inner product spaces, Integral calculus]
- name: Inverse problems
  description: Inferring hidden causes from indirect measurements.
  aliases: [inverse theory, data assimilation]
  broader: [Applied mathematics]
  requires: [Linear algebra, Least squares]
- name: Mathematical biology
  description: Modeling populations, cells and epidemics with equations.
  aliases: [biomathematics]
  broader: [Applied mathematics]
  requires: [Differential equations]
- name: Information theory
  description: Measuring information and the limits of compression and communication.
  aliases: [source coding]
  broader: [Applied mathematics]
  requires: [Probability]
- name: Information entropy
  description: The average surprise in a random outcome.
  aliases: [Shannon entropy, mutual information]
  in_context: [entropy]
  broader: [Information theory]
  requires: [Probability distributions, Exponentials and logarithms]
- name: Kullback-Leibler divergence
  description: How far one probability distribution lies from another.
  aliases: [KL divergence, relative entropy]
  broader: [Information theory]
  requires: [Information entropy]
- name: Channel capacity
  description: The fastest rate at which a channel carries data reliably.
  aliases: [Shannon capacity, rate-distortion]
  broader: [Information theory]
  requires: [Information entropy]
- name: Coding theory
  description: Codes that detect and correct errors in data.
  aliases: [error-correcting codes, error correction codes, channel coding, forward error correction, LDPC, Reed-Solomon, Hamming codes, convolutional codes, error control coding]
  in_context: [FEC]
  broader: [Applied mathematics]
  requires: [Linear algebra, Probability]
- name: Numerical analysis
  description: Computing approximate solutions and bounding their error.
  aliases: [numerical methods, numerical computation, numerical algorithms, computational mathematics, numerical techniques, numerical solution]
  broader: [Applied mathematics]
  requires: [Calculus, Linear algebra, Programming]
- name: Scientific computing
  description: Using computers to solve models from science and engineering.
  aliases: [computational science, numerical simulation, numerical modeling, computational modeling, scientific computation, scientific programming, numerical computing]
  roles: [computational scientist]
  broader: [Applied mathematics]
  requires: [Programming, Calculus]
- name: Floating-point arithmetic
  description: How computers round real numbers, and the errors that follow.
  aliases: [floating point, round-off error, numerical stability, IEEE 754]
  broader: [Numerical analysis]
  requires: [Algebra]
- name: Root finding
  description: Solving nonlinear equations by repeated approximation.
  aliases: [bisection method, roots of equations, fixed-point iteration]
  broader: [Numerical analysis]
  requires: [Differential calculus]
- name: Interpolation
  description: Estimating values between known points.
  broader: [Numerical analysis]
  requires: [Polynomials]
- name: Numerical integration
  description: Approximating integrals by weighted sums.
  aliases: [Gaussian quadrature, Simpson's rule, trapezoidal rule, numerical differentiation, numerical quadrature]
  broader: [Numerical analysis]
  requires: [Integral calculus]
- name: Numerical linear algebra
  description: Solving large matrix problems quickly and accurately.
  aliases: [matrix computations, linear solvers, LAPACK, BLAS]
  broader: [Numerical analysis]
  requires: [Linear algebra, Programming]
- name: Iterative linear solvers
  description: Approaching the solution of large sparse systems step by step.
  aliases: [conjugate gradient, Krylov subspace methods, multigrid, Gauss-Seidel, preconditioners, GMRES]
  broader: [Numerical linear algebra]
  requires: [Linear algebra]
- name: Sparse matrices
  description: Storing and computing with matrices that are mostly zeros.
  broader: [Numerical linear algebra]
  requires: [Matrices]
- name: Finite difference methods
  description: Solving differential equations step by step on a grid.
  aliases: [finite differences]
  broader: [Numerical analysis]
  requires: [Differential equations, Taylor series]
- name: Newton's method
  description: Following tangent lines to a root or an optimum.
  aliases: [Newton-Raphson, quasi-Newton methods, BFGS]
  broader: [Numerical analysis]
  requires: [Differential calculus]
- name: Splines
  description: Smooth curves pieced together from polynomials.
  aliases: [cubic splines]
  broader: [Numerical analysis]
  requires: [Interpolation, Differential calculus]
- name: Approximation theory
  description: How well simple functions can imitate complicated ones.
  aliases: [polynomial approximation, Chebyshev polynomials]
  broader: [Numerical analysis]
  requires: [Real analysis, Linear algebra]
- name: Numerical differential equations
  description: Stepping through time to solve equations of change.
  aliases: [Runge-Kutta, Euler's method, ODE solvers, multistep methods, numerical solution of differential equations]
  broader: [Numerical analysis]
  requires: [Ordinary differential equations, Taylor series]
- name: Finite volume methods
  description: Solving conservation laws by balancing flows between cells.
  aliases: [finite volume]
  broader: [Numerical analysis]
  requires: [Partial differential equations]
- name: Mathematical optimization
  description: Finding the best choice under stated constraints.
  aliases: [optimization theory, numerical optimization, mathematical programming, optimization methods, optimization algorithms, optimization models, optimization problems, unconstrained optimization, introduction to optimization]
  in_context: [optimization]
  except: [cost optimization, resource optimization, software optimization, system optimization, workflow optimization, campaign optimization, ongoing optimization, design and optimization]
  broader: [Applied mathematics]
  requires: [Calculus, Linear algebra]
- name: Linear programming
  description: Optimizing a linear goal under linear constraints.
  aliases: [linear optimization, linear programs]
  broader: [Mathematical optimization]
  requires: [Systems of linear equations, Inequalities]
- name: Simplex method
  description: Solving linear programs by moving between corners.
  aliases: [simplex algorithm]
  broader: [Linear programming]
  requires: [Linear programming, Gaussian elimination]
- name: Integer programming
  description: Optimization in which decisions must be whole numbers.
  aliases: [mixed-integer programming, mixed-integer linear programming, MILP, integer linear programming, integer optimization, cutting planes]
  broader: [Mathematical optimization]
  requires: [Linear programming]
- name: Convex optimization
  description: Minimizing bowl-shaped functions, where local optima are global.
  aliases: [convex programming]
  broader: [Mathematical optimization]
  requires: [Linear algebra, Multivariable calculus]
- name: Semidefinite programming
  description: Convex optimization over positive semidefinite matrices.
  aliases: [linear matrix inequalities, conic optimization]
  broader: [Convex optimization]
  requires: [Convex optimization, Positive definite matrices]
- name: Interior point methods
  description: Reaching an optimum through the inside of the feasible region.
  broader: [Convex optimization]
  requires: [Newton's method, Optimization duality]
- name: Nonlinear programming
  description: Optimizing when the goal or constraints are not linear.
  aliases: [nonlinear optimization, non-linear optimization, nonconvex optimization]
  broader: [Mathematical optimization]
  requires: [Multivariable calculus, Linear algebra]
- name: Quadratic programming
  description: Optimizing a squared objective under linear constraints.
  broader: [Nonlinear programming]
  requires: [Linear programming, Quadratic forms]
- name: Constrained optimization
  description: Finding optima on a constraint set using multipliers.
  broader: [Mathematical optimization]
  requires: [Partial derivatives]
- name: Lagrange multipliers
  description: Finding optima that must satisfy equality constraints.
  broader: [Constrained optimization]
  requires: [Gradient vectors]
- name: Combinatorial optimization
  description: Finding the best among finitely many arrangements.
  aliases: [discrete optimization, matroids, network optimization]
  broader: [Mathematical optimization]
  requires: [Graph theory, Linear programming]
- name: Stochastic optimization
  description: Making the best decision when the data are uncertain.
  aliases: [stochastic programming, robust optimization, optimization under uncertainty]
  broader: [Mathematical optimization]
  requires: [Mathematical optimization, Probability]
- name: Multi-objective optimization
  description: Trading off several goals that conflict.
  aliases: [multiobjective optimization, Pareto optimization, goal programming]
  broader: [Mathematical optimization]
  requires: [Mathematical optimization]
- name: Optimization solvers
  description: Software that solves linear and integer programs.
  kind: tool
  aliases: [Gurobi, CPLEX, Pyomo, CVXPY, AMPL, GAMS]
  broader: [Mathematical optimization]
  requires: [Linear programming]
- name: Convex functions
  description: Functions whose graphs curve upward everywhere.
  aliases: [convex analysis, Jensen's inequality, subgradients]
  broader: [Mathematical optimization]
  requires: [Differential calculus]
- name: Optimization duality
  description: Bounding a problem by solving its mirror image.
  aliases: [Lagrangian duality, duality theory, KKT conditions, Karush-Kuhn-Tucker, primal-dual]
  in_context: [duality]
  broader: [Mathematical optimization]
  requires: [Linear programming, Lagrange multipliers]
- name: Optimal transport
  description: Moving one distribution onto another at least cost.
  aliases: [Wasserstein distance]
  broader: [Mathematical optimization]
  requires: [Linear programming, Probability distributions]
- name: Mathematica
  description: A system for symbolic and numerical mathematics.
  kind: tool
  aliases: [Wolfram Language]
  broader: [Scientific computing]
  requires: [Algebra]
- name: Computer algebra
  description: Manipulating formulas exactly by computer.
  aliases: [symbolic computation, SymPy, SageMath]
  in_context: [Maple]
  broader: [Scientific computing]
  requires: [Algebra]
- name: History of mathematics
  description: How mathematical ideas developed across cultures.
  broader: [Mathematics]
- name: Mathematics of voting
  description: Comparing ways to count votes and share seats.
  aliases: [apportionment methods, fair division]
  broader: [Mathematics]
  requires: [Arithmetic]
- name: College algebra
  description: Polynomial, rational, exponential and logarithmic functions, with their equations and graphs.
  aliases: [precalculus algebra, algebra for calculus]
  broader: [Algebra]
- name: Theory of interest
  description: Valuing annuities, loans and bonds under compound interest.
  aliases: [interest theory, actuarial financial mathematics]
  broader: [Actuarial science]
  requires: [Calculus]
- name: Long-term actuarial mathematics
  description: Life contingencies, with survival models, premiums and reserves for life insurance and annuities.
  aliases: [life insurance mathematics, actuarial mathematics]
  broader: [Actuarial science]
  requires: [Probability, Theory of interest]
- name: Short-term actuarial mathematics
  description: Loss models, with frequency, severity, aggregate loss and credibility for insurance claims.
  aliases: [credibility theory, actuarial risk theory, loss distributions]
  broader: [Actuarial science]
  requires: [Probability]
