field: Software engineering
origin: model-written
skills:
- name: Software engineering
  description: Building and maintaining large programs in a disciplined way.
  aliases: [software engineering principles, software engineering practices, software engineering best practices, software construction]
  roles: [software engineer, software developer, software development engineer, SDE, SWE]
  broader: [Computer science]
  requires: [Object-oriented programming, Data structures]
- name: Software development
  description: Designing, writing and releasing software.
  aliases: [application development, developing software, develop software, building software, software applications development, software implementation]
  roles: [software developer, application developer, software engineer, SW engineer, dev engineer]
  broader: [Software engineering]
  requires: [Programming]
- name: Software development life cycle
  description: The stages software passes from idea to retirement.
  aliases: [SDLC, software development lifecycle, software life cycle, software lifecycle, software process, software development process, systems development life cycle, system development life cycle, software development methodologies]
  broader: [Software engineering]
- name: Agile software development
  description: Delivering software in short cycles with constant feedback.
  aliases: [agile development, agile methodologies, agile methods, agile practices, agile principles, agile processes, agile frameworks]
  in_context: [Agile]
  roles: [agile coach, scrum master]
  broader: [Software development life cycle]
- name: Waterfall model
  description: Building software in fixed, sequential phases.
  aliases: [waterfall methodology, waterfall development]
  in_context: [waterfall]
  broader: [Software development life cycle]
- name: Software prototyping
  description: Building quick trial versions of software to learn from.
  aliases: [rapid application development]
  broader: [Software development life cycle]
  requires: [Programming]
- name: Scrum
  description: An agile method of short sprints and fixed roles.
  aliases: [sprint planning, sprint reviews, sprint retrospectives, daily standups, backlog grooming, backlog refinement]
  roles: [scrum master]
  broader: [Agile software development]
- name: Jira
  description: A tool for tracking issues and agile work.
  kind: tool
  aliases: [Jira Software]
  broader: [Agile software development]
- name: Confluence
  description: A team wiki for documentation.
  kind: tool
  aliases: [Atlassian Confluence]
  in_context: [Confluence]
  broader: [Software documentation]
- name: Pair programming
  description: Two people writing code together at one computer.
  aliases: [mob programming]
  broader: [Agile software development]
  requires: [Programming]
- name: Extreme programming
  description: An agile method centered on engineering discipline.
  broader: [Agile software development]
  requires: [Unit testing]
- name: Scaled Agile Framework
  description: Coordinating agile work across many teams.
  aliases: [scaled agile, PI planning, agile release train, SAFe Agile]
  roles: [release train engineer]
  broader: [Agile software development]
  requires: [Scrum]
- name: Kanban
  description: Managing work by visualizing it and limiting what is underway.
  aliases: [Kanban boards]
  broader: [Agile software development]
- name: Software project management
  description: Planning, estimating and steering software work.
  aliases: [software engineering management, software economics]
  roles: [software engineering manager, software development manager]
  broader: [Software engineering]
  requires: [Software development life cycle]
- name: Software estimation
  description: Predicting the effort that software work will take.
  aliases: [story points, planning poker, function points, COCOMO, software cost estimation]
  broader: [Software project management]
  requires: [Software requirements]
- name: Technical leadership
  description: Guiding a team's engineering decisions and growth.
  aliases: [mentoring junior developers, technical mentorship]
  in_context: [Technical leadership, mentor junior engineers, mentoring engineers, mentor engineers]
  roles: [tech lead, technical lead]
  broader: [Software engineering]
  requires: [Software development]
- name: Software requirements
  description: Finding out and recording what software must do.
  aliases: [software requirements specification, software specification, functional specifications, non-functional requirements, software requirements analysis]
  in_context: [functional requirements]
  broader: [Software engineering]
  requires: [Software development life cycle]
- name: User stories
  description: Short descriptions of features from a user's view.
  aliases: [user story mapping]
  broader: [Software requirements]
- name: Use case modeling
  description: Describing how people interact with a system to reach goals.
  aliases: [use case diagrams, use case analysis]
  broader: [Software requirements]
- name: Systems analysis and design
  description: Studying an organization's needs and specifying information systems.
  aliases: [system analysis and design]
  in_context: [systems analysis]
  roles: [systems analyst, business systems analyst, computer systems analyst]
  broader: [Software engineering]
  requires: [Information systems]
- name: Data flow diagrams
  description: Charting how data moves through a system.
  broader: [Systems analysis and design]
- name: Software design
  description: Deciding the structure of a program before building it.
  aliases: [software design principles, modular design, separation of concerns, designing software, design software solutions, coupling and cohesion]
  in_context: [modularity]
  broader: [Software engineering]
  requires: [Object-oriented programming]
- name: Object-oriented design
  description: Assigning responsibilities to classes and their relationships.
  aliases: [OOD, OOAD, object-oriented analysis and design, object-oriented analysis, object-oriented modeling]
  broader: [Software design]
  requires: [Object-oriented programming]
- name: SOLID principles
  description: Five rules for maintainable object-oriented code.
  aliases: [SOLID design principles, single responsibility principle, Liskov substitution, dependency inversion]
  broader: [Object-oriented design]
  requires: [Polymorphism]
- name: Design patterns
  description: Proven solutions to recurring software design problems.
  aliases: [software design patterns, Gang of Four]
  broader: [Software design]
  requires: [Object-oriented design]
- name: Dependency injection
  description: Supplying an object's collaborators from outside.
  aliases: [inversion of control]
  broader: [Design patterns]
  requires: [Object-oriented design]
- name: Model-view-controller
  description: Separating an application's data, display and input handling.
  aliases: [MVC, MVVM]
  broader: [Design patterns]
  requires: [Object-oriented programming]
- name: Unified Modeling Language
  description: Standard diagrams for describing software.
  kind: tool
  aliases: [UML, class diagrams, sequence diagrams]
  broader: [Software design]
  requires: [Object-oriented programming]
- name: Domain-driven design
  description: Shaping software around the business's own concepts.
  in_context: [DDD]
  broader: [Software design]
  requires: [Object-oriented design]
- name: Model-driven engineering
  description: Generating software from abstract models.
  aliases: [model-driven development]
  broader: [Software design]
  requires: [Unified Modeling Language]
- name: Software architecture
  description: The large-scale structure of a software system.
  aliases: [application architecture, architectural patterns, software architectures]
  in_context: [technical architecture, architecture, system architecture]
  roles: [software architect, application architect, solutions architect, systems architect, system architect, technical architect, technology architect, platform architect, backend architect, frontend architect, web architect, mobile architect, Java architect, .NET architect, integration architect, API architect, product architect, automation architect, test architect, UI architect, full stack architect, OS architect, domain architect, engineering architect]
  broader: [Software engineering]
  requires: [Software design]
- name: Scalable system design
  description: Designing services that handle growing load reliably.
  aliases: [scalable systems, scalable architectures, horizontal scaling, scalable services, high-traffic systems, scalable software, scalable applications, designing for scalability, system scalability]
  in_context: [system design, large-scale systems]
  broader: [Software architecture]
  requires: [Databases, Computer networking, Software design]
- name: Microservices
  description: Building an application from small independent services.
  aliases: [micro-services, microservice architecture, microservices architecture]
  broader: [Software architecture]
  requires: [REST APIs, Software design]
- name: Service-oriented architecture
  description: Composing systems from reusable network services.
  aliases: [enterprise service bus]
  in_context: [SOA]
  broader: [Software architecture]
  requires: [Web services]
- name: Event-driven architecture
  description: Connecting components through published events.
  aliases: [event-driven systems]
  broader: [Software architecture]
  requires: [Software design, Message queues]
- name: Event sourcing
  description: Storing state as a history of changes.
  aliases: [CQRS]
  broader: [Event-driven architecture]
  requires: [Databases, Event-driven architecture]
- name: Message queues
  description: Passing work between services asynchronously.
  aliases: [message brokers, message queuing, messaging systems, JMS, ActiveMQ, IBM MQ, ZeroMQ, messaging queues]
  broader: [Software architecture]
  requires: [Client-server architecture]
- name: Layered architecture
  description: Separating an application into tiers of responsibility.
  aliases: [clean architecture, hexagonal architecture, n-tier, multi-tier architecture, three-tier architecture]
  in_context: [Layered architecture]
  broader: [Software architecture]
  requires: [Software design]
- name: RabbitMQ
  description: An open-source message broker.
  kind: tool
  aliases: [AMQP, Rabbit MQ]
  broader: [Message queues]
  requires: [Programming]
- name: Publish-subscribe messaging
  description: Broadcasting messages to whoever has subscribed.
  aliases: [publish-subscribe, pub/sub, PubSub, Azure Service Bus]
  broader: [Message queues]
  requires: [Client-server architecture]
- name: Amazon SQS
  description: Amazon's managed message queue.
  kind: tool
  aliases: [SQS]
  broader: [Message queues]
  requires: [Amazon Web Services]
- name: Background job processing
  description: Running slow tasks outside the request that starts them.
  aliases: [task queues, job queues, Sidekiq, background jobs, Temporal.io]
  in_context: [Celery]
  broader: [Message queues]
  requires: [Back-end development]
- name: Caching
  description: Keeping copies of results to answer faster.
  aliases: [caching strategies, distributed caching, distributed cache]
  broader: [Scalable system design]
  requires: [Hash tables]
- name: Application programming interfaces
  description: The contracts through which programs use each other.
  aliases: [API, APIs]
  except: [API 510, API 570, API 653, API 650, API 1104, API inspections, API manufacturing]
  broader: [Software design]
  requires: [Programming]
- name: Component-based development
  description: Assembling software from reusable parts.
  aliases: [software reuse, component-based software, software product lines]
  broader: [Software design]
  requires: [Object-oriented design]
- name: API design
  description: Defining clear, stable interfaces for other developers.
  aliases: [API development, designing APIs, building APIs, design APIs, build APIs, API versioning]
  broader: [Application programming interfaces]
  requires: [Application programming interfaces, Software design]
- name: Software development kits
  description: Libraries that let others build on a platform.
  aliases: [SDK, SDKs, SDK development, client libraries]
  broader: [Application programming interfaces]
  requires: [Application programming interfaces]
- name: Application integration
  description: Making separate software systems work together.
  aliases: [API integration, third-party integrations, enterprise integration, software integration, iPaaS, integrating APIs, technical solutioning, forward deployed engineering]
  roles: [integration developer, solutions engineer, forward deployed engineer]
  broader: [Software engineering]
  requires: [Application programming interfaces]
- name: MuleSoft
  description: A platform for connecting applications through APIs.
  kind: tool
  aliases: [Anypoint]
  broader: [Application integration]
  requires: [REST APIs]
- name: Boomi
  description: A cloud platform for connecting applications.
  kind: tool
  broader: [Application integration]
  requires: [Application programming interfaces]
- name: Software testing
  description: Checking that software behaves as intended.
  aliases: [testing software, program testing, software test, application testing, testing and debugging, debugging and testing, software verification and validation, testing methodologies]
  roles: [software tester, QA engineer, software test engineer, QA tester, QA analyst, SDET]
  broader: [Software engineering]
  requires: [Programming]
- name: Software quality assurance
  description: Processes that keep software fit for its purpose.
  aliases: [software quality, software QA, SQA, QA testing, quality assurance testing, software reliability]
  roles: [QA engineer, QA analyst, software quality engineer]
  broader: [Software engineering]
  requires: [Software testing]
- name: Unit testing
  description: Testing the smallest parts of a program in isolation.
  aliases: [unit tests, unit and integration tests, unit and integration testing]
  broader: [Software testing]
  requires: [Functions and procedures]
- name: Integration testing
  description: Testing that parts work together.
  in_context: [Integration testing, integration tests]
  broader: [Software testing]
  requires: [Unit testing]
- name: End-to-end testing
  description: Testing whole workflows as a user would.
  aliases: [E2E testing, E2E tests, UI testing]
  in_context: [end-to-end tests]
  broader: [Software testing]
  requires: [Integration testing]
- name: Regression testing
  description: Rechecking that changes broke nothing.
  aliases: [regression tests, regression suites]
  broader: [Software testing]
  requires: [Test case design]
- name: User acceptance testing
  description: Confirming with users that software meets their needs.
  aliases: [UAT]
  broader: [Software testing]
  requires: [Software requirements]
- name: Manual testing
  description: Exercising software by hand to find faults.
  aliases: [exploratory testing]
  in_context: [Manual testing, manual tests]
  broader: [Software testing]
- name: Test case design
  description: Choosing inputs and expected results that expose faults.
  in_context: [test cases, test scenarios, test scripts]
  broader: [Software testing]
- name: Code coverage
  description: Measuring how much code the tests exercise.
  in_context: [test coverage]
  broader: [Software testing]
  requires: [Unit testing]
- name: Test automation
  description: Writing programs that run tests automatically.
  aliases: [automated testing, automated tests, automation testing, test frameworks, testing frameworks, automation frameworks, QA automation]
  roles: [SDET, test automation engineer, QA automation engineer]
  broader: [Software testing]
  requires: [Programming, Test case design]
- name: Test-driven development
  description: Writing a failing test before the code that passes it.
  in_context: [TDD]
  broader: [Software testing]
  requires: [Unit testing]
- name: Behavior-driven development
  description: Specifying features as executable plain-language examples.
  aliases: [BDD, Gherkin, SpecFlow, behaviour-driven development]
  in_context: [Cucumber]
  broader: [Software testing]
  requires: [Test automation]
- name: Software load testing
  description: Testing how software behaves under heavy use.
  aliases: [LoadRunner, Gatling, load and performance testing, performance and load testing]
  in_context: [load testing, performance testing]
  broader: [Software testing]
  requires: [Test automation]
- name: Apache JMeter
  description: A tool for load-testing servers.
  kind: tool
  aliases: [JMeter]
  broader: [Software load testing]
  requires: [HTTP]
- name: API testing
  description: Checking that service interfaces respond correctly.
  aliases: [REST Assured API, contract testing]
  broader: [Software testing]
  requires: [REST APIs]
- name: Postman
  description: A tool for exploring and testing web APIs.
  kind: tool
  in_context: [Postman]
  broader: [API testing]
  requires: [REST APIs]
- name: Fuzz testing
  description: Finding faults by feeding programs generated inputs.
  aliases: [fuzzing, fuzzers]
  broader: [Software testing]
  requires: [Unit testing]
- name: Black-box testing
  description: Testing from the specification without seeing the code.
  aliases: [equivalence partitioning, boundary value analysis]
  broader: [Software testing]
  requires: [Test case design]
- name: White-box testing
  description: Designing tests from the code's internal structure.
  aliases: [path testing, branch coverage]
  broader: [Software testing]
  requires: [Unit testing, Control flow]
- name: Mutation testing
  description: Judging tests by whether they catch planted faults.
  broader: [Software testing]
  requires: [Code coverage]
- name: Property-based testing
  description: Checking general rules against generated inputs.
  aliases: [QuickCheck, model-based testing]
  broader: [Software testing]
  requires: [Unit testing]
- name: Mobile app testing
  description: Testing applications across phones and tablets.
  aliases: [mobile testing, mobile application testing, BrowserStack, XCTest, XCUITest]
  broader: [Software testing]
  requires: [Test case design]
- name: Software test management
  description: Planning and tracking a project's testing.
  aliases: [TestRail, test case management, qTest, HP ALM]
  in_context: [test strategy, test management]
  roles: [QA lead]
  broader: [Software testing]
  requires: [Test case design]
- name: Smoke testing
  description: Checking quickly that a build basically works.
  aliases: [sanity testing, build verification tests]
  in_context: [Smoke testing]
  broader: [Software testing]
  requires: [Test case design]
- name: Accessibility testing
  description: Checking that software works with assistive technology.
  aliases: [screen reader testing]
  broader: [Software testing]
  requires: [Web accessibility]
- name: Defect tracking
  description: Recording and following software faults to resolution.
  aliases: [bug tracking, bug reports, Bugzilla, bug triage]
  in_context: [defect management, issue tracking, Defect tracking]
  broader: [Software quality assurance]
- name: Selenium
  description: A tool that drives web browsers for testing.
  kind: tool
  aliases: [WebDriver, Selenium WebDriver]
  in_context: [Selenium]
  broader: [Test automation]
  requires: [Programming, HTML]
- name: Cypress
  description: A JavaScript tool for testing web applications.
  kind: tool
  in_context: [Cypress]
  broader: [Test automation]
  requires: [JavaScript]
- name: Playwright
  description: A library that automates browsers for testing.
  kind: tool
  aliases: [Microsoft Playwright]
  in_context: [Playwright]
  broader: [Test automation]
  requires: [Programming, HTML]
- name: Appium
  description: A tool for automated testing of mobile apps.
  kind: tool
  broader: [Test automation]
  requires: [Programming]
- name: Robot Framework
  description: A keyword-driven tool for test automation.
  kind: tool
  broader: [Test automation]
  requires: [Test case design]
- name: JUnit
  description: The standard unit testing framework for Java.
  kind: tool
  broader: [Unit testing]
  requires: [Java]
- name: pytest
  description: A testing framework for Python.
  kind: tool
  broader: [Unit testing]
  requires: [Python]
- name: Jest
  description: A testing framework for JavaScript.
  kind: tool
  aliases: [Vitest]
  in_context: [Jest]
  broader: [Unit testing]
  requires: [JavaScript]
- name: Test doubles
  description: Replacing a program's collaborators during tests.
  aliases: [mock objects, mocking frameworks, Mockito, Moq, WireMock]
  broader: [Unit testing]
  requires: [Unit testing, Object-oriented programming]
- name: TestNG
  description: A flexible testing framework for Java.
  kind: tool
  broader: [Unit testing]
  requires: [Java]
- name: NUnit
  description: A unit testing framework for .NET.
  kind: tool
  aliases: [xUnit, MSTest]
  broader: [Unit testing]
  requires: [C#]
- name: GoogleTest
  description: A unit testing framework for C++.
  kind: tool
  aliases: [Google Test, GTest]
  broader: [Unit testing]
  requires: [C++]
- name: Code review
  description: Reading others' changes to catch faults and share knowledge.
  aliases: [reviewing code, review code, peer code reviews]
  in_context: [code inspections]
  broader: [Software quality assurance]
  requires: [Programming, Version control]
- name: Code quality
  description: Writing code that is readable and easy to change.
  aliases: [clean code, maintainable code, coding best practices, programming style, high-quality code, testable code]
  in_context: [coding standards, coding practices, coding conventions]
  broader: [Software quality assurance]
  requires: [Programming]
- name: Static code analysis
  description: Finding faults in code without running it.
  aliases: [linting, linters, ESLint, Coverity]
  in_context: [static analysis]
  broader: [Software quality assurance]
  requires: [Programming]
- name: SonarQube
  description: A server that inspects code for quality problems.
  kind: tool
  aliases: [SonarCloud]
  broader: [Static code analysis]
  requires: [Programming]
- name: Software metrics
  description: Measuring code and the process that produces it.
  aliases: [cyclomatic complexity, DORA metrics, software measurement]
  broader: [Software quality assurance]
  requires: [Software development]
- name: Refactoring
  description: Improving code's structure without changing its behavior.
  aliases: [refactor, code smells]
  broader: [Software maintenance]
  requires: [Unit testing, Object-oriented programming]
- name: Software maintenance
  description: Correcting and adapting software after its release.
  aliases: [software evolution, application maintenance]
  broader: [Software engineering]
  requires: [Software development]
- name: Technical debt
  description: Managing the future cost of shortcuts in code.
  aliases: [tech debt]
  broader: [Software maintenance]
  requires: [Software development]
- name: Legacy system modernization
  description: Moving old software onto current technology.
  aliases: [legacy modernization, application modernization, legacy code, legacy applications, replatforming]
  broader: [Software maintenance]
  requires: [Refactoring, Software architecture]
- name: Software documentation
  description: Explaining software to its users and maintainers.
  aliases: [code documentation, API documentation, program documentation, Javadoc, Doxygen, developer documentation]
  broader: [Software engineering]
  requires: [Programming]
- name: Technical design documents
  description: Writing down a software design for review.
  aliases: [design docs, architecture decision records, technical design documentation]
  broader: [Software documentation]
  requires: [Software design]
- name: Version control
  description: Recording and merging changes to files over time.
  aliases: [source control, source code management, revision control, version control systems, source code control]
  broader: [Software engineering]
- name: Git
  description: The most widely used version control system.
  kind: tool
  broader: [Version control]
  requires: [Command line]
- name: GitHub
  description: A service for hosting and reviewing Git repositories.
  kind: tool
  broader: [Version control]
  requires: [Git]
- name: GitLab
  description: A platform for Git hosting and delivery pipelines.
  kind: tool
  broader: [Version control]
  requires: [Git]
- name: Bitbucket
  description: Atlassian's service for hosting Git repositories.
  kind: tool
  broader: [Version control]
  requires: [Git]
- name: Apache Subversion
  description: A centralized version control system.
  kind: tool
  aliases: [SVN]
  in_context: [Subversion]
  broader: [Version control]
- name: Perforce
  description: A version control system for very large projects.
  kind: tool
  in_context: [Perforce]
  broader: [Version control]
- name: Branching and merging
  description: Developing changes in parallel and combining them.
  aliases: [branching strategies, Gitflow, merge conflicts, trunk-based development, pull requests]
  broader: [Version control]
  requires: [Version control]
- name: Build automation
  description: Compiling and packaging software with repeatable tools.
  aliases: [build automation tools, build scripts, monorepo, build systems]
  in_context: [build tools]
  except: [build systems that]
  roles: [build engineer]
  broader: [Software engineering]
  requires: [Programming, Command line]
- name: Apache Maven
  description: A build and dependency tool for Java.
  kind: tool
  in_context: [Maven]
  broader: [Build automation]
  requires: [Java]
- name: Gradle
  description: A build tool for Java and Android projects.
  kind: tool
  broader: [Build automation]
  requires: [Java]
- name: CMake
  description: A build configuration tool for C and C++.
  kind: tool
  broader: [Build automation]
  requires: [C++]
- name: Bazel
  description: A build system for very large codebases.
  kind: tool
  broader: [Build automation]
  requires: [Programming]
- name: Package management
  description: Installing and versioning the libraries software depends on.
  aliases: [NuGet, semantic versioning, software dependencies]
  in_context: [dependency management, package managers]
  broader: [Build automation]
  requires: [Command line]
- name: Makefiles
  description: Describing how to build a program from its files.
  kind: tool
  aliases: [GNU Make, autotools]
  broader: [Build automation]
  requires: [Command line]
- name: Open-source development
  description: Building software in public with outside contributors.
  aliases: [open source software, open source projects, open source contributions, contributions to open source]
  broader: [Software engineering]
  requires: [Programming, Version control]
- name: Developer tooling
  description: Building tools that make other programmers productive.
  aliases: [developer tools, developer productivity, internal tooling]
  broader: [Software engineering]
  requires: [Software development]
- name: Safety-critical software
  description: Developing software whose failure could endanger life.
  aliases: [software safety]
  broader: [Software engineering]
  requires: [Software testing, Software requirements]
- name: Software internationalization
  description: Preparing software for many languages and regions.
  aliases: [i18n, l10n, software localization]
  broader: [Software engineering]
  requires: [Programming]
- name: Software process improvement
  description: Assessing and maturing how teams build software.
  aliases: [CMMI, capability maturity model]
  broader: [Software engineering]
  requires: [Software development life cycle]
- name: Developer relations
  description: Teaching and supporting the programmers who use a product.
  aliases: [developer advocacy, DevRel, developer evangelism]
  roles: [developer advocate]
  broader: [Software engineering]
  requires: [Software development]
- name: Software configuration management
  description: Controlling the versions and baselines of software.
  aliases: [ClearCase]
  in_context: [configuration management]
  broader: [Software engineering]
  requires: [Version control]
- name: Low-code development
  description: Building applications mostly through visual configuration.
  aliases: [low-code, no-code, Mendix]
  broader: [Software development]
- name: Microsoft Power Platform
  description: Microsoft's low-code tools for apps and workflows.
  kind: tool
  aliases: [Power Platform, Dataverse]
  broader: [Low-code development]
- name: Microsoft Power Automate
  description: Microsoft's service for automating workflows.
  kind: tool
  aliases: [Power Automate]
  broader: [Microsoft Power Platform]
- name: Microsoft Power Apps
  description: Microsoft's tool for building business apps.
  kind: tool
  aliases: [Power Apps, PowerApps]
  broader: [Microsoft Power Platform]
- name: Robotic process automation
  description: Automating office tasks with software robots.
  aliases: [RPA, Blue Prism, Automation Anywhere]
  roles: [rpa developer]
  broader: [Low-code development]
- name: UiPath Studio
  description: A platform for building software robots.
  kind: tool
  aliases: [UiPath Orchestrator]
  in_context: [uipath]
  broader: [Robotic process automation]
- name: Workflow automation
  description: Connecting applications so routine steps run themselves.
  aliases: [n8n]
  broader: [Low-code development]
- name: Pega
  description: A low-code platform for case and process management.
  kind: tool
  aliases: [Pegasystems]
  broader: [Low-code development]
- name: Zapier
  description: A service that links applications without code.
  kind: tool
  broader: [Workflow automation]
- name: Salesforce development
  description: Extending Salesforce with custom code and components.
  aliases: [Visualforce, Lightning Web Components, SOQL]
  in_context: [Apex]
  roles: [salesforce developer]
  broader: [Software development]
  requires: [Object-oriented programming]
- name: ABAP
  description: The language for customizing SAP systems.
  kind: tool
  aliases: [SAP ABAP, SAP Fiori]
  broader: [Software development]
  requires: [Programming]
- name: Java application servers
  description: Servers that host enterprise Java applications.
  aliases: [JBoss, WebLogic, WebSphere, WildFly]
  broader: [Software development]
  requires: [Jakarta EE]
- name: React Testing Library
  description: A library for testing React components as a user sees them.
  kind: tool
  broader: [Unit testing]
  requires: [React]
- name: Mocha
  description: A test framework for JavaScript.
  kind: tool
  aliases: [Mocha.js]
  in_context: [Mocha]
  broader: [Unit testing]
  requires: [JavaScript]
- name: Jasmine
  description: A behaviour-driven test framework for JavaScript.
  kind: tool
  in_context: [Jasmine]
  broader: [Unit testing]
  requires: [JavaScript]
- name: REST Assured
  description: A Java library for testing web APIs.
  kind: tool
  aliases: [RestAssured]
  in_context: [REST Assured]
  broader: [API testing]
  requires: [Java]
- name: Karma test runner
  description: A tool that runs JavaScript tests in browsers.
  kind: tool
  in_context: [Karma]
  broader: [Unit testing]
  requires: [JavaScript]
- name: SoapUI
  description: A tool for testing web services.
  kind: tool
  aliases: [Soap UI, ReadyAPI]
  broader: [API testing]
- name: Katalon
  description: A tool for automating interface tests.
  kind: tool
  aliases: [Katalon Studio]
  broader: [Test automation]
- name: Tricentis Tosca
  description: A tool for automating tests without code.
  kind: tool
  in_context: [Tosca]
  broader: [Test automation]
- name: Appian
  description: A low-code platform for business processes.
  kind: tool
  broader: [Low-code development]
- name: OutSystems
  description: A low-code platform for business applications.
  kind: tool
  broader: [Low-code development]
- name: Workato
  description: A service that joins business applications.
  kind: tool
  broader: [Application integration]
- name: Apache Struts
  description: An older Java web framework.
  kind: tool
  in_context: [Struts]
  broader: [Web frameworks]
  requires: [Java]
- name: Apache Ant
  description: An older build tool for Java.
  kind: tool
  broader: [Build automation]
- name: Backbone.js
  description: An early JavaScript application library.
  kind: tool
  broader: [Front-end development]
  requires: [JavaScript]
- name: AG Grid
  description: A JavaScript data table component.
  kind: tool
  broader: [UI component libraries]
- name: erwin Data Modeler
  description: Software for drawing database designs.
  kind: tool
  aliases: [Erwin]
  broader: [Data modeling]
- name: Acceptance criteria
  description: Stating what must be true for work to count as done.
  aliases: [definition of done]
  broader: [User stories]
- name: Release notes
  description: Telling users what changed in a version.
  aliases: [changelogs]
  broader: [Software documentation]
- name: Digital accessibility
  description: Making documents and software usable by disabled people.
  aliases: [accessibility standards, accessibility guidelines, accessible documents, document accessibility]
  broader: [Inclusive design]
