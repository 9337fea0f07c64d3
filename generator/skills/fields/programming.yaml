field: Programming
origin: model-written
skills:
- name: Computer science
  description: The study of computation, algorithms and computer systems.
  aliases: [computing science, computer science fundamentals, CS fundamentals]
- name: Programming
  description: Writing instructions that a computer can carry out.
  aliases: [computer programming, programming skills, programming experience, programming fundamentals, programming concepts, introduction to programming, introductory programming, intro to programming, writing code, write code, write programs, structured programming, procedural programming, imperative programming, programming logic, programming principles, programming projects, intro computing, introduction to computer science, intro to computer science, fundamentals of computer science, problem solving and programming, programming methodology, programming for engineers, computing for engineers]
  in_context: [coding, coding skills, programming techniques, Programming]
  except: [recreational programming, educational programming, television programming, radio programming, event programming, architectural programming, youth programming]
  roles: [programmer, computer programmer, software engineer, software developer, programmer analyst]
  broader: [Computer science]
- name: Computational thinking
  description: Framing problems so that a computer can solve them.
  aliases: [algorithmic thinking, computational problem solving, algorithmic problem solving, problem decomposition]
  broader: [Computer science]
- name: Pseudocode
  description: Sketching a program's steps in structured plain language.
  aliases: [pseudo code]
  broader: [Programming]
- name: Variables and data types
  description: Storing values of different kinds in a program.
  aliases: [primitive types, variables and expressions, assignment statements, type conversion]
  in_context: [data types]
  broader: [Programming]
- name: Control flow
  description: Directing a program with branches and repetition.
  aliases: [control structures, flow of control, control statements, branching and looping]
  in_context: [selection and repetition]
  broader: [Programming]
  requires: [Variables and data types]
- name: Loops
  description: Repeating steps in a program until a condition holds.
  aliases: [while loops, loops and conditionals, repetition structures, iteration and recursion]
  in_context: [looping, Loops]
  except: [loop, control loops, feedback loops, human in the loop, closed loop, open loop]
  broader: [Control flow]
  requires: [Variables and data types]
- name: Conditional statements
  description: Choosing between branches of a program.
  aliases: [if statements, if-else, switch statements, selection structures, decision structures]
  in_context: [conditionals]
  broader: [Control flow]
  requires: [Variables and data types]
- name: Functions and procedures
  description: Packaging code into named, reusable units.
  aliases: [subroutines, subprograms, procedural abstraction, user-defined functions, function calls]
  broader: [Programming]
  requires: [Control flow]
- name: Parameter passing
  description: How arguments reach the function being called.
  aliases: [pass by reference, pass by value, call by value, call by reference]
  broader: [Functions and procedures]
  requires: [Functions and procedures]
- name: Recursion
  description: Solving a problem through smaller instances of itself.
  aliases: [recursive functions, recursive algorithms, recursive programming, tail recursion]
  broader: [Programming]
  requires: [Functions and procedures]
- name: String processing
  description: Searching, splitting and transforming text in programs.
  aliases: [string manipulation, string handling, character strings]
  in_context: [strings]
  broader: [Programming]
  requires: [Control flow]
- name: File input and output
  description: Reading and writing files from a program.
  aliases: [file I/O, file handling, file processing, file input/output, I/O streams]
  broader: [Programming]
  requires: [Control flow]
- name: Exception handling
  description: Detecting and recovering from errors while a program runs.
  aliases: [error handling]
  broader: [Programming]
  requires: [Functions and procedures]
- name: Pointers
  description: Working with memory through addresses and references.
  aliases: [pointer arithmetic, pointers and references, function pointers]
  in_context: [Pointers]
  broader: [Programming]
  requires: [Variables and data types]
- name: Dynamic memory allocation
  description: Requesting and releasing memory while a program runs.
  aliases: [memory allocation, dynamic memory, memory allocators, malloc, dynamic storage allocation]
  broader: [Programming]
  requires: [Pointers]
- name: Debugging
  description: Finding and fixing the causes of faults in programs.
  aliases: [debuggers, bug fixing, bug fixes, fix bugs, fixing bugs]
  in_context: [Debugging, debug]
  broader: [Programming]
  requires: [Programming]
- name: GDB
  description: A command-line debugger for compiled programs.
  kind: tool
  aliases: [LLDB, WinDbg]
  broader: [Debugging]
  requires: [C]
- name: Valgrind
  description: A tool that finds memory errors in programs.
  kind: tool
  aliases: [AddressSanitizer, memory leaks]
  broader: [Debugging]
  requires: [Dynamic memory allocation]
- name: Regular expressions
  description: Describing text patterns for searching and matching.
  aliases: [regex, regexp]
  broader: [Programming]
  requires: [String processing]
- name: Bit manipulation
  description: Operating directly on the bits of stored values.
  aliases: [bitwise operations, bitwise operators]
  broader: [Programming]
  requires: [Data representation]
- name: Data serialization
  description: Encoding structured data for storage or transfer.
  aliases: [data interchange formats]
  in_context: [serialization]
  broader: [Programming]
  requires: [Programming]
- name: JSON
  description: A text format for exchanging structured data.
  kind: tool
  broader: [Data serialization]
- name: XML
  description: A markup language for structured documents and data.
  kind: tool
  aliases: [XSLT, XPath, XQuery, XSD, extensible markup language]
  broader: [Data serialization]
- name: YAML
  description: A readable text format for configuration.
  kind: tool
  broader: [Data serialization]
- name: Protocol Buffers
  description: A compact binary format for typed messages.
  kind: tool
  aliases: [protobuf]
  broader: [Data serialization]
  requires: [Programming]
- name: Object-oriented programming
  description: Organizing programs as objects that combine data and behavior.
  aliases: [OOP, object oriented, OO programming, object-oriented languages, object-oriented development, object orientation, obj-oriented, OO design and programming]
  broader: [Programming]
  requires: [Programming]
- name: Class inheritance
  description: Deriving new classes from existing ones.
  aliases: [inheritance and polymorphism, class hierarchies, multiple inheritance]
  in_context: [inheritance, subclasses]
  except: [genetic inheritance, Mendelian inheritance]
  broader: [Object-oriented programming]
  requires: [Classes and objects]
- name: Polymorphism
  description: Using one interface for values of many types.
  aliases: [dynamic dispatch, dynamic binding, virtual functions, method overriding]
  in_context: [Polymorphism]
  broader: [Object-oriented programming]
  requires: [Class inheritance]
- name: Operator overloading
  description: Giving operators a meaning for new types.
  aliases: [function overloading, method overloading]
  in_context: [overloading]
  broader: [Polymorphism]
  requires: [Classes and objects]
- name: Encapsulation
  description: Hiding an object's internal state behind its interface.
  aliases: [data hiding]
  in_context: [information hiding, Encapsulation]
  broader: [Object-oriented programming]
  requires: [Classes and objects]
- name: Classes and objects
  description: Defining new types with their own data and methods.
  aliases: [objects and classes, constructors and destructors, instance variables, class definitions, classes and methods]
  broader: [Object-oriented programming]
  requires: [Functions and procedures]
- name: Abstract classes and interfaces
  description: Declaring behavior that other classes must supply.
  aliases: [abstract classes, interfaces and abstract classes, Java interfaces]
  broader: [Object-oriented programming]
  requires: [Class inheritance]
- name: Generic programming
  description: Writing code that works across many data types.
  aliases: [C++ templates, class templates, template metaprogramming, parametric polymorphism]
  in_context: [generics]
  broader: [Programming]
  requires: [Object-oriented programming]
- name: Functional programming
  description: Building programs from pure functions and immutable values.
  aliases: [functional languages, functional programming languages]
  broader: [Programming]
  requires: [Recursion]
- name: Higher-order functions
  description: Passing and returning functions as values.
  aliases: [first-class functions, lambda expressions, lexical closures, continuation-passing style]
  in_context: [closures]
  broader: [Functional programming]
  requires: [Functions and procedures]
- name: Lazy evaluation
  description: Delaying computation until its result is needed.
  aliases: [lazy streams, generator functions]
  broader: [Functional programming]
  requires: [Higher-order functions]
- name: Monads
  description: Composing computations that carry effects.
  in_context: [Monads]
  broader: [Functional programming]
  requires: [Higher-order functions, Type systems]
- name: Immutability
  description: Programming with values that never change.
  aliases: [immutable data, pure functions, persistent data structures]
  in_context: [Immutability]
  broader: [Functional programming]
  requires: [Functions and procedures]
- name: Logic programming
  description: Stating facts and rules for a computer to reason over.
  aliases: [answer set programming, Datalog, declarative programming]
  broader: [Programming]
  requires: [Mathematical logic, Recursion]
- name: Event-driven programming
  description: Writing code that responds to user and system events.
  aliases: [event handling, event handlers, event loops]
  broader: [Programming]
  requires: [Functions and procedures]
- name: Asynchronous programming
  description: Running tasks without blocking while they wait.
  aliases: [async/await, asyncio, async programming]
  broader: [Programming]
  requires: [Functions and procedures]
- name: Reactive programming
  description: Programming with streams of changing values.
  aliases: [RxJS, RxJava, RxSwift, reactive streams]
  broader: [Asynchronous programming]
  requires: [Asynchronous programming, Higher-order functions]
- name: Coroutines
  description: Functions that can pause and later resume.
  aliases: [goroutines, Kotlin coroutines, green threads]
  broader: [Asynchronous programming]
  requires: [Functions and procedures]
- name: GUI programming
  description: Building programs with windows, menus and controls.
  aliases: [graphical user interfaces, GUI, GUI development, desktop applications, Tkinter]
  broader: [Programming]
  requires: [Object-oriented programming]
- name: Qt
  description: A cross-platform toolkit for graphical applications.
  kind: tool
  aliases: [PyQt, QML, Qt framework]
  in_context: [Qt]
  broader: [GUI programming]
  requires: [Object-oriented programming]
- name: Windows Presentation Foundation
  description: Microsoft's framework for Windows desktop interfaces.
  kind: tool
  aliases: [WPF, WinForms, Windows Forms, XAML]
  broader: [GUI programming]
  requires: [C#]
- name: JavaFX
  description: Java's toolkit for desktop interfaces.
  kind: tool
  aliases: [Java Swing]
  broader: [GUI programming]
  requires: [Java]
- name: Metaprogramming
  description: Writing programs that generate or inspect programs.
  broader: [Programming]
  requires: [Programming]
- name: Reflection in programming
  description: Letting a program inspect its own structure.
  aliases: [Java reflection, runtime type information]
  broader: [Metaprogramming]
  requires: [Object-oriented programming]
- name: Macros and preprocessing
  description: Transforming source code before it is compiled.
  aliases: [C preprocessor, preprocessor directives, hygienic macros]
  broader: [Metaprogramming]
  requires: [Programming]
- name: Competitive programming
  description: Solving algorithm puzzles quickly under contest conditions.
  aliases: [programming contests, programming competitions]
  broader: [Programming]
  requires: [Data structures, Algorithms]
- name: Scripting
  description: Automating tasks with short interpreted programs.
  aliases: [scripting languages, automation scripts, writing scripts to automate, scripting skills, scripting and automation, task automation, scripting for system administration]
  in_context: [Scripting]
  broader: [Programming]
  requires: [Programming]
- name: Shell scripting
  description: Automating commands in a Unix shell.
  aliases: [shell scripts, shell programming, Unix shell, Linux shell, Bash, Bash scripting, zsh, ksh]
  in_context: [Shell]
  broader: [Scripting]
  requires: [Command line]
- name: PowerShell
  description: Microsoft's shell and scripting language for administration.
  kind: tool
  aliases: [PowerShell scripting]
  broader: [Scripting]
  requires: [Command line]
- name: Visual Basic for Applications
  description: The macro language of Microsoft Office.
  kind: tool
  aliases: [VBA, Excel VBA]
  broader: [Scripting]
  requires: [Microsoft Excel]
- name: Google Apps Script
  description: A scripting platform for Google's office applications.
  kind: tool
  aliases: [Apps Script]
  broader: [Scripting]
  requires: [JavaScript]
- name: Command line
  description: Controlling a computer by typing text commands.
  aliases: [command line interface, command line tools, Unix commands, Linux commands, command prompt]
  in_context: [CLI]
  broader: [Programming]
- name: Unix text processing
  description: Filtering and reshaping text with command-line tools.
  aliases: [awk, grep, Unix utilities]
  broader: [Command line]
  requires: [Command line]
- name: Programming languages
  description: The notations in which programs are written.
  aliases: [programming paradigms]
  in_context: [semantics, syntax]
  broader: [Computer science]
- name: Python
  description: A general-purpose language popular for data and automation.
  kind: tool
  aliases: [Python programming, Python3, Python scripting, programming in Python]
  roles: [python developer]
  broader: [Programming languages]
- name: Matplotlib
  description: Python's standard library for charts.
  kind: tool
  aliases: [pyplot]
  broader: [Python, Data visualization]
  requires: [Python]
- name: Seaborn
  description: A Python library for statistical charts.
  kind: tool
  broader: [Python, Data visualization]
  requires: [Matplotlib, Pandas]
- name: Java
  description: An object-oriented language widely used for business systems.
  kind: tool
  aliases: [Java programming, core Java, programming in Java]
  except: [island of Java, 'Bali, Java', Java and Bali, West Java, Central Java, Java or Sunda, 'Java, Sumatra']
  roles: [java developer]
  broader: [Programming languages]
- name: C
  description: A low-level language for systems and embedded software.
  kind: tool
  aliases: [C programming, C language, programming in C, ANSI C, C programming language]
  in_context: [C]
  broader: [Programming languages]
- name: C++
  description: A compiled language for fast, large-scale software.
  kind: tool
  aliases: [C++ programming, modern C++, programming in C++]
  roles: [c++ developer]
  broader: [Programming languages]
- name: C#
  description: Microsoft's object-oriented language for the .NET platform.
  kind: tool
  aliases: [C sharp, csharp, C# programming]
  broader: [Programming languages]
- name: LINQ
  description: Query syntax built into C#.
  kind: tool
  broader: [C#]
  requires: [C#]
- name: JavaScript
  description: The programming language of web browsers.
  kind: tool
  aliases: [ECMAScript, ES6, Java Script]
  in_context: [js]
  roles: [javascript developer]
  broader: [Programming languages]
- name: TypeScript
  description: JavaScript with static types.
  kind: tool
  broader: [Programming languages]
  requires: [JavaScript]
- name: Go
  description: A compiled language for networked services.
  kind: tool
  aliases: [Golang, Go programming]
  in_context: [Go]
  broader: [Programming languages]
  requires: [Programming]
- name: Rust
  description: A systems language with compile-time memory safety.
  kind: tool
  aliases: [Rust programming]
  in_context: [Rust]
  broader: [Programming languages]
  requires: [Programming]
- name: Ruby
  description: A dynamic language popular for web applications.
  kind: tool
  aliases: [Ruby programming]
  in_context: [Ruby]
  broader: [Programming languages]
- name: PHP
  description: A scripting language for server-side web pages.
  kind: tool
  broader: [Programming languages]
  requires: [HTML]
- name: Perl
  description: A scripting language strong at text processing.
  kind: tool
  broader: [Programming languages]
  requires: [Programming]
- name: Swift
  description: Apple's language for iOS and macOS apps.
  kind: tool
  aliases: [Swift programming]
  in_context: [Swift]
  broader: [Programming languages]
  requires: [Programming]
- name: Objective-C
  description: The older object-oriented language of Apple's platforms.
  kind: tool
  aliases: [ObjC]
  broader: [Programming languages]
  requires: [C]
- name: Kotlin
  description: A concise language for Android and server software.
  kind: tool
  broader: [Programming languages]
  requires: [Object-oriented programming]
- name: Scala
  description: A language joining functional and object-oriented styles.
  kind: tool
  broader: [Programming languages]
  requires: [Object-oriented programming]
- name: R
  description: A language for statistics and data graphics.
  kind: tool
  aliases: [R programming, RStudio, R Studio, R language, R software, statistical software R, R Markdown, R statistical]
  in_context: [R]
  broader: [Programming languages]
- name: R Shiny
  description: A framework for interactive web applications in R.
  kind: tool
  aliases: [RShiny, Shiny apps]
  in_context: [Shiny]
  broader: [R]
  requires: [R]
- name: MATLAB
  description: A language and environment for numerical computing.
  kind: tool
  aliases: [GNU Octave]
  broader: [Programming languages]
- name: Julia
  description: A fast language for numerical and scientific work.
  kind: tool
  aliases: [Julia programming]
  in_context: [Julia]
  broader: [Programming languages]
  requires: [Programming]
- name: Fortran
  description: A compiled language for numerical computation.
  kind: tool
  broader: [Programming languages]
- name: COBOL
  description: A language for business processing on mainframes.
  kind: tool
  broader: [Programming languages]
- name: Visual Basic
  description: Microsoft's beginner-friendly language for Windows applications.
  kind: tool
  aliases: [VB.NET, VBScript, VB6, VisualBasic]
  in_context: [VB]
  broader: [Programming languages]
- name: Haskell
  description: A lazy, purely functional programming language.
  kind: tool
  broader: [Programming languages]
  requires: [Functional programming]
- name: OCaml
  description: A statically typed functional programming language.
  kind: tool
  aliases: [Standard ML]
  broader: [Programming languages]
  requires: [Programming]
- name: Lisp
  description: A family of languages that treat code as data.
  kind: tool
  aliases: [Common Lisp]
  in_context: [Lisp]
  broader: [Programming languages]
- name: Prolog
  description: A language for programming with logical rules.
  kind: tool
  broader: [Logic programming]
  requires: [Mathematical logic]
- name: Erlang
  description: A functional language for fault-tolerant concurrent services.
  kind: tool
  broader: [Programming languages]
  requires: [Functional programming]
- name: Lua
  description: A small scripting language embedded in games and tools.
  kind: tool
  broader: [Programming languages]
  requires: [Programming]
- name: Groovy
  description: A dynamic scripting language for the Java platform.
  kind: tool
  in_context: [Groovy]
  broader: [Programming languages]
  requires: [Java]
- name: Dart
  description: The language used to write Flutter apps.
  kind: tool
  in_context: [Dart]
  broader: [Programming languages]
  requires: [Programming]
- name: Ada
  description: A language for safety-critical and embedded software.
  kind: tool
  aliases: [Ada programming]
  in_context: [Ada]
  except: [ADA compliance]
  broader: [Programming languages]
  requires: [Programming]
- name: Tcl
  description: A scripting language common in chip design tools.
  kind: tool
  broader: [Programming languages]
  requires: [Programming]
- name: Clojure
  description: A modern Lisp for the Java platform.
  kind: tool
  aliases: [ClojureScript]
  broader: [Programming languages]
  requires: [Functional programming]
- name: Scheme
  description: A small Lisp often used to teach programming.
  kind: tool
  in_context: [Scheme, Racket]
  broader: [Programming languages]
- name: F#
  description: A functional language for the .NET platform.
  kind: tool
  broader: [Programming languages]
  requires: [Programming]
- name: Elixir
  description: A functional language for scalable, concurrent services.
  kind: tool
  in_context: [Elixir]
  broader: [Programming languages]
  requires: [Functional programming]
- name: Delphi
  description: An Object Pascal environment for Windows applications.
  kind: tool
  aliases: [Object Pascal, Turbo Pascal]
  in_context: [Delphi]
  except: [Delphi method, Delphi technique, Delphi study]
  broader: [Programming languages]
- name: Zig
  description: A small systems language with manual memory control.
  kind: tool
  in_context: [Zig]
  broader: [Programming languages]
  requires: [C]
- name: Block-based programming
  description: Building programs by snapping visual blocks together.
  aliases: [visual programming, Blockly, App Inventor]
  broader: [Programming]
- name: Scratch programming
  description: A block language for children and beginners.
  kind: tool
  aliases: [MIT Scratch]
  broader: [Block-based programming]
- name: NumPy
  description: Python's library for fast numerical arrays.
  kind: tool
  broader: [Python]
  requires: [Python]
- name: SciPy
  description: Python's library of scientific algorithms.
  kind: tool
  broader: [Python]
  requires: [NumPy]
- name: Pandas
  description: Python's library for working with tables of data.
  kind: tool
  broader: [Python]
  requires: [Python]
- name: Jupyter
  description: Interactive notebooks mixing code, results and notes.
  kind: tool
  aliases: [Jupyter notebooks, JupyterLab, IPython, Google Colab]
  broader: [Python]
  requires: [Computer literacy]
- name: Polars
  description: A fast library for tables of data.
  kind: tool
  in_context: [Polars]
  broader: [Python]
  requires: [Python]
- name: Dask
  description: A Python library for parallel data processing.
  kind: tool
  broader: [Python]
  requires: [Pandas]
- name: Cython
  description: Compiling Python-like code for speed.
  kind: tool
  aliases: [Numba, pybind11]
  broader: [Python]
  requires: [Python, C]
- name: Python environments
  description: Installing and isolating a project's Python packages.
  aliases: [Conda, virtualenv, venv, PyPI]
  in_context: [Anaconda]
  broader: [Python]
  requires: [Python, Command line]
- name: Streamlit
  description: A Python library for quick data applications.
  kind: tool
  aliases: [Gradio]
  broader: [Python]
  requires: [Python]
- name: Statsmodels
  description: A Python library for statistical models.
  kind: tool
  broader: [Python]
  requires: [Pandas, Regression analysis]
- name: .NET
  description: Microsoft's platform for building applications.
  kind: tool
  aliases: [dotnet, .NET Core, .NET Framework, dot net, C#.NET]
  roles: [.net developer]
  broader: [Programming]
  requires: [C#]
- name: Jakarta EE
  description: Java's standard platform for enterprise server applications.
  kind: tool
  aliases: [Java EE, J2EE, JEE, JSP, EJB, enterprise Java]
  in_context: [servlets]
  broader: [Java]
  requires: [Java]
- name: Java Virtual Machine
  description: The runtime that executes Java programs.
  kind: tool
  aliases: [JVM]
  broader: [Java]
  requires: [Java]
- name: Standard Template Library
  description: The containers and algorithms supplied with C++.
  kind: tool
  aliases: [C++ standard library]
  in_context: [STL]
  broader: [C++]
  requires: [C++]
- name: Resource management in C++
  description: Tying memory and resources to object lifetimes.
  aliases: [RAII, smart pointers, move semantics, copy constructors]
  broader: [C++]
  requires: [C++, Dynamic memory allocation]
- name: Boost libraries
  description: A collection of portable C++ libraries.
  kind: tool
  aliases: [Boost C++]
  broader: [C++]
  requires: [C++]
- name: Integrated development environments
  description: Editors that combine coding, building and debugging.
  aliases: [PyCharm, NetBeans, Emacs]
  in_context: [IDE]
  broader: [Programming]
- name: Visual Studio
  description: Microsoft's code editors and development environments.
  kind: tool
  broader: [Integrated development environments]
- name: IntelliJ IDEA
  description: A development environment for Java and Kotlin.
  kind: tool
  aliases: [IntelliJ]
  broader: [Integrated development environments]
- name: Eclipse IDE
  description: An open-source development environment for Java.
  kind: tool
  in_context: [eclipse]
  broader: [Integrated development environments]
- name: AI-assisted programming
  description: Writing software with the help of code-generating models.
  aliases: [AI coding tools, AI coding assistants, AI-assisted development, AI-assisted coding, coding agents, Claude Code]
  in_context: [Cursor]
  broader: [Programming]
  requires: [Programming]
- name: GitHub Copilot
  description: An AI assistant for writing code.
  kind: tool
  broader: [AI-assisted programming]
  requires: [Programming]
- name: Operators and expressions
  description: Computing values with arithmetic and logical operators.
  aliases: [operator precedence, arithmetic operators, relational operators, logical operators]
  broader: [Programming]
  requires: [Variables and data types]
- name: Variable scope
  description: Where in a program a name can be used.
  aliases: [lexical scope, local variables, global variables, scope rules, scoping rules, namespaces]
  broader: [Programming]
  requires: [Functions and procedures]
- name: Modular programming
  description: Dividing programs into modules and libraries.
  aliases: [modules and packages, stepwise refinement, separate compilation, code reuse, reusable code]
  broader: [Programming]
  requires: [Functions and procedures]
- name: Lists and dictionaries
  description: Using a language's built-in collections of values.
  aliases: ['lists, dictionaries', list comprehensions, tuples, Python lists, Python dictionaries]
  broader: [Programming]
  requires: [Loops]
- name: Composite data types
  description: Grouping related values into structures and variants.
  aliases: [structs, enumerated types, enums, algebraic data types, user-defined types]
  broader: [Programming]
  requires: [Variables and data types]
- name: Design by contract
  description: Stating what code requires and guarantees.
  aliases: [preconditions and postconditions, pre- and post-conditions, class invariants]
  broader: [Programming]
  requires: [Functions and procedures]
- name: Console input and output
  description: Reading typed input and printing results.
  aliases: [standard input, formatted output, console applications, console I/O]
  broader: [Programming]
  requires: [Variables and data types]
- name: Type annotations
  description: Declaring the types of values in dynamic languages.
  aliases: [type hints, mypy, gradual typing]
  broader: [Programming]
  requires: [Functions and procedures]
- name: Aspect-oriented programming
  description: Separating concerns that cut across a program.
  aliases: [AspectJ]
  broader: [Programming]
  requires: [Object-oriented programming]
- name: Application logging
  description: Recording what a program does as it runs.
  aliases: [Log4j, structured logging, logging frameworks]
  broader: [Programming]
  requires: [Programming]
- name: Game development
  description: Designing and programming video games.
  aliases: [game programming, video game development, gameplay programming]
  roles: [game developer, game programmer, gameplay engineer]
  broader: [Computer science]
  requires: [Object-oriented programming]
- name: Unity
  description: A game engine for 2D and 3D interactive content.
  kind: tool
  aliases: [Unity3D, Unity 3D, Unity engine, Unity game engine]
  in_context: [Unity]
  broader: [Game development]
  requires: [C#]
- name: Unreal Engine
  description: A game engine for high-fidelity real-time 3D.
  kind: tool
  aliases: [UE4, UE5]
  in_context: [Unreal]
  broader: [Game development]
  requires: [Programming]
- name: Godot
  description: An open-source engine for making games.
  kind: tool
  aliases: [Godot engine, GDScript]
  in_context: [Godot]
  broader: [Game development]
  requires: [Programming]
- name: Pygame
  description: A Python library for simple games.
  kind: tool
  broader: [Game development]
  requires: [Python]
- name: Game engine architecture
  description: How the software beneath a game is organized.
  aliases: [game engines, entity component systems, game loops, game engineering]
  broader: [Game development]
  requires: [Data structures, Computer graphics]
- name: Game AI
  description: Giving computer-controlled characters believable behavior.
  aliases: [game artificial intelligence, behavior trees, AI for games]
  in_context: [pathfinding]
  broader: [Game development]
  requires: [Heuristic search]
- name: Procedural generation
  description: Creating game and graphics content by algorithm.
  aliases: [procedural content generation, procedural modeling]
  broader: [Game development]
  requires: [Programming]
- name: Multiplayer game programming
  description: Keeping a shared game in step across a network.
  aliases: [netcode, networked games, multiplayer networking]
  broader: [Game development]
  requires: [Game development, Network programming]
- name: Computer graphics
  description: Producing images from geometric models by computation.
  aliases: [3D graphics, graphics programming, interactive graphics]
  roles: [graphics engineer, graphics programmer, rendering engineer]
  broader: [Computer science]
  requires: [Linear algebra, Data structures]
- name: Rendering
  description: Computing an image from a description of a scene.
  aliases: [real-time rendering, rendering pipeline, graphics pipeline, image synthesis, rendering algorithms]
  in_context: [Rendering]
  broader: [Computer graphics]
  requires: [Geometric transformations]
- name: Rasterization
  description: Turning geometric shapes into pixels.
  aliases: [scan conversion]
  broader: [Rendering]
  requires: [Geometric transformations]
- name: Ray tracing
  description: Rendering by following rays of light through a scene.
  aliases: [ray casting, raytracing]
  broader: [Rendering]
  requires: [Geometric transformations]
- name: Shading models
  description: Computing how surfaces reflect light.
  aliases: [illumination models, lighting and shading, lighting models]
  broader: [Rendering]
  requires: [Geometric transformations]
- name: Texture mapping
  description: Wrapping images onto the surfaces of 3D models.
  aliases: [bump mapping, normal mapping]
  broader: [Rendering]
  requires: [Rasterization]
- name: Hidden surface removal
  description: Deciding which surfaces a viewer can see.
  aliases: [z-buffer, visible surface determination, hidden line removal, occlusion culling]
  broader: [Rendering]
  requires: [Rasterization]
- name: Antialiasing
  description: Smoothing jagged edges in rendered images.
  aliases: [supersampling]
  in_context: [anti-aliasing]
  broader: [Rendering]
  requires: [Rasterization]
- name: Global illumination
  description: Simulating light that bounces between surfaces.
  aliases: [radiosity, photon mapping, physically based rendering, path tracing]
  broader: [Rendering]
  requires: [Ray tracing, Shading models]
- name: Volume rendering
  description: Displaying three-dimensional fields of data.
  aliases: [isosurfaces, marching cubes, volume visualization]
  broader: [Rendering]
  requires: [Rendering]
- name: Shader programming
  description: Writing small programs that run in the graphics pipeline.
  aliases: [shaders, GLSL, HLSL]
  broader: [Computer graphics]
  requires: [Rendering]
- name: Geometric modeling
  description: Representing curves, surfaces and solids in a computer.
  broader: [Computer graphics]
  requires: [Linear algebra]
- name: Parametric curves and surfaces
  description: Describing smooth shapes with control points.
  aliases: [subdivision surfaces]
  broader: [Geometric modeling]
  requires: [Linear algebra, Calculus]
- name: Mesh processing
  description: Building and editing surfaces made of polygons.
  aliases: [geometry processing, polygon meshes, triangle meshes, mesh simplification]
  broader: [Geometric modeling]
  requires: [Geometric modeling, Data structures]
- name: Physics-based animation
  description: Simulating motion and contact for graphics and games.
  aliases: [physically based animation, physics engines, game physics]
  broader: [Computer graphics]
  requires: [Geometric transformations, Classical mechanics]
- name: Collision detection
  description: Finding when simulated objects touch.
  aliases: [bounding volume hierarchies]
  broader: [Physics-based animation]
  requires: [Geometric transformations, Data structures]
- name: Particle systems
  description: Simulating fire, smoke and spray with many points.
  aliases: [cloth simulation, fluid animation]
  in_context: [Particle systems]
  broader: [Physics-based animation]
  requires: [Computer graphics]
- name: OpenGL
  description: A cross-platform interface for drawing 3D graphics.
  kind: tool
  broader: [Computer graphics]
  requires: [Programming, Geometric transformations]
- name: Vulkan
  description: A low-level interface to graphics processors.
  kind: tool
  broader: [Computer graphics]
  requires: [Rendering, C++]
- name: DirectX
  description: Microsoft's interfaces for games and 3D graphics.
  kind: tool
  aliases: [Direct3D]
  broader: [Computer graphics]
  requires: [C++]
- name: Virtual reality
  description: Immersing people in computer-generated environments.
  aliases: [extended reality]
  in_context: [VR, XR]
  broader: [Computer graphics]
  requires: [Programming]
- name: Augmented reality
  description: Overlaying computer imagery on the real world.
  aliases: [mixed reality, ARKit, ARCore, AR/VR, VR/AR]
  broader: [Computer graphics]
  requires: [Programming]
- name: WebGL
  description: Drawing 3D graphics in a web browser.
  kind: tool
  aliases: [WebGPU, Three.js, Babylon.js]
  broader: [Computer graphics]
  requires: [JavaScript, Geometric transformations]
- name: Viewing and projection
  description: Mapping a 3D scene through a virtual camera.
  aliases: [viewing transformations, perspective projection matrix, view frustum, clipping algorithms]
  broader: [Computer graphics]
  requires: [Geometric transformations]
- name: Scene graphs
  description: Organizing a 3D scene as a hierarchy of objects.
  aliases: [OpenUSD, Universal Scene Description]
  broader: [Computer graphics]
  requires: [Geometric transformations, Tree data structures]
- name: Multimedia systems
  description: Storing, processing and delivering digital audio and video.
  aliases: [multimedia computing]
  broader: [Computer science]
  requires: [Programming]
- name: Video streaming
  description: Delivering video over networks as it plays.
  aliases: [media streaming, adaptive bitrate, RTMP, RTSP, streaming protocols]
  broader: [Multimedia systems]
  requires: [Computer networking]
- name: FFmpeg
  description: Tools for converting and processing audio and video.
  kind: tool
  aliases: [GStreamer]
  broader: [Multimedia systems]
  requires: [Command line]
- name: WebRTC
  description: A standard for live audio and video between browsers.
  kind: tool
  broader: [Multimedia systems]
  requires: [JavaScript, Transport protocols]
- name: Computer ethics
  description: Weighing the social and moral effects of computing.
  aliases: [ethics in computing, computing ethics, computers and society, data ethics, social implications of computing, professional issues in computing, cyber ethics]
  broader: [Computer science]
- name: Social computing
  description: Studying and building systems for online social interaction.
  aliases: [computer-supported cooperative work, CSCW]
  broader: [Computer science]
- name: Crowdsourcing
  description: Gathering work or judgments from many people online.
  aliases: [human computation, Mechanical Turk]
  broader: [Social computing]
- name: Ubiquitous computing
  description: Embedding computation in everyday objects and places.
  aliases: [pervasive computing, wearable computing, context-aware computing]
  broader: [Computer science]
  requires: [Programming]
- name: Green computing
  description: Reducing the energy that computing consumes.
  aliases: [energy-efficient computing, sustainable computing]
  broader: [Computer science]
  requires: [Computer architecture]
- name: Human-computer interaction
  description: Studying and designing how people use computers.
  aliases: [HCI, computer-human interaction, human-centered computing, interactive systems design]
  roles: [hci researcher]
  broader: [Computer science]
- name: Affective computing
  description: Systems that recognize and respond to emotion.
  aliases: [speech emotion recognition]
  broader: [Human-computer interaction]
  requires: [Machine learning]
- name: Plotly
  description: A library for interactive charts and dashboards.
  kind: tool
  aliases: [Plotly Dash]
  broader: [Data visualization]
  requires: [Programming]
- name: Visual Studio Code
  description: Microsoft's free code editor.
  kind: tool
  aliases: [VS Code, VSCode]
  broader: [Integrated development environments]
