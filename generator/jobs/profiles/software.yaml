field: Software
origin: model-written
careers:
- name: Software Engineer
  aliases: [software developer, software development engineer, application developer, swe, sde, java developer, python developer, .net developer, c++ developer, c# developer, golang developer, rust developer, ruby developer, scala developer, software architect]
  description: Designs, builds, tests and maintains software.
  soc: ["15-1252"]
  cip: ["11.0701", "14.0903", "11.0101"]
  study_fields: [Computer Science, Software Engineering]
  education: bachelor
  interests: ICR
  keywords: [coding, apps, computers, tech, programming, software, code, big tech]
  core: [Data structures, Programming, Object-oriented programming, Algorithms, Software engineering, Operating systems, Databases, Computer architecture, Discrete mathematics, Systems programming, Software design, Programming language theory, Computer networking, Software testing, Cybersecurity, Computer ethics, Calculus, Linear algebra, Statistics]
- name: Computer Programmer
  aliases: [programmer, programmer analyst, application programmer, software programmer, mainframe developer, cobol developer]
  description: Writes, tests and fixes program code from a design or specification.
  soc: ["15-1251"]
  cip: ["11.0201", "11.0202", "11.0701"]
  study_fields: [Computer Programming, Computer Science, Computer Information Systems]
  education: associate
  interests: CI
  keywords: [coding, computers, apps]
  core: [Programming, Object-oriented programming, Data structures, Java, Python, C++, Databases, SQL, Web development, Systems analysis and design, Computer architecture, Discrete mathematics, Linux]
- name: Front-End Developer
  aliases: [front end engineer, frontend developer, frontend engineer, front end software engineer, frontend software engineer, ui developer, ui engineer, react developer, javascript developer, angular developer]
  description: Builds the parts of websites and web apps that people see and use.
  soc: ["15-1254", "15-1252"]
  cip: ["11.0701", "11.0801", "11.0201"]
  study_fields: [Computer Science, Web Development, Software Engineering]
  education: bachelor
  interests: ICA
  keywords: [websites, coding, apps, interfaces]
  core: [Front-end development, Web development, JavaScript, Human-computer interaction, User interface design, Web design, Programming, Data structures, Object-oriented programming, Software engineering, Web accessibility, Software testing, Algorithms, Databases, Computer networking, Discrete mathematics]
- name: Back-End Developer
  aliases: [back end engineer, backend developer, backend engineer, back end software engineer, backend software engineer, api developer, server-side developer, distributed systems engineer, node.js developer]
  description: Builds the servers, databases and APIs behind websites and apps.
  soc: ["15-1252"]
  cip: ["11.0701", "14.0903"]
  study_fields: [Computer Science, Software Engineering]
  education: bachelor
  interests: ICR
  keywords: [coding, servers, apps, databases]
  core: [Back-end development, Databases, Distributed systems, Data structures, Algorithms, Computer networking, Operating systems, Object-oriented programming, Software design, Cloud computing, Software engineering, Programming, Systems programming, Cybersecurity, Software testing, Discrete mathematics]
- name: Full-Stack Developer
  aliases: [full stack engineer, fullstack developer, fullstack engineer, full stack software engineer, full stack web developer, web application developer]
  description: Builds web applications from the browser interface to the server and database.
  soc: ["15-1252", "15-1254"]
  cip: ["11.0701", "14.0903", "11.0801"]
  study_fields: [Computer Science, Software Engineering, Web Development]
  education: bachelor
  interests: ICA
  keywords: [websites, coding, apps, startups]
  core: [Web development, Front-end development, Back-end development, Databases, JavaScript, Software engineering, Data structures, Object-oriented programming, Programming, Algorithms, Human-computer interaction, Cloud computing, Computer networking, Software testing, Cybersecurity, Discrete mathematics]
- name: Web Developer
  aliases: [website developer, web programmer, webmaster, web administrator, wordpress developer, php developer, web engineer, drupal developer, web designer]
  description: Builds and maintains websites and the servers that host them.
  soc: ["15-1254", "15-1299.01"]
  cip: ["11.0801", "11.1004", "11.0201"]
  study_fields: [Web Development, Web Design and Development, Computer Information Systems]
  education: associate
  interests: CIA
  keywords: [websites, internet, coding, build websites, html]
  core: [Web development, HTML, JavaScript, CSS, Web design, Back-end development, Programming, Databases, Content management systems, Front-end development, User experience design, Website administration, Web accessibility, Linux]
- name: Mobile App Developer
  aliases: [mobile developer, mobile engineer, mobile software engineer, ios developer, ios engineer, android developer, android engineer, app developer, mobile application developer, react native developer, flutter developer]
  description: Builds apps for phones and tablets.
  soc: ["15-1252"]
  cip: ["11.0701", "14.0903", "11.0205"]
  study_fields: [Computer Science, Software Engineering, Mobile Application Development]
  education: bachelor
  interests: ICA
  keywords: [apps, phones, iphone, coding, build apps, android]
  core: [Mobile app development, Android development, iOS development, Object-oriented programming, Human-computer interaction, Data structures, Programming, Software engineering, Databases, Software design, Algorithms, Web development, Software testing, Operating systems, Computer networking, Discrete mathematics]
- name: Game Developer
  aliases: [game programmer, gameplay programmer, gameplay engineer, video game developer, unity developer, unreal developer, game engineer, engine programmer, graphics programmer, graphics engineer, xr developer]
  description: Programs the gameplay, graphics and engines of video games.
  soc: ["15-1252", "15-1255.01"]
  cip: ["11.0204", "11.0701", "50.0411", "11.0803"]
  study_fields: [Game Development, Computer Science, Game Programming]
  education: bachelor
  interests: IAC
  keywords: [video games, gaming, virtual reality, coding, games, game dev, code games, minecraft]
  core: [Game development, Computer graphics, Game engine architecture, Game design, C++, Data structures, Linear algebra, Object-oriented programming, Programming, Algorithms, Artificial intelligence, Software engineering, Computer architecture, Operating systems, Computer networking, Calculus, General physics]
- name: Embedded Software Engineer
  aliases: [embedded engineer, firmware engineer, embedded systems engineer, embedded developer, embedded software developer, firmware developer, iot engineer, flight software engineer, embedded firmware engineer]
  description: Writes the software that runs inside devices, vehicles and machines.
  soc: ["15-1252", "17-2061"]
  cip: ["14.0901", "14.4701", "11.0701"]
  study_fields: [Computer Engineering, Electrical Engineering, Computer Science]
  education: bachelor
  interests: IRC
  keywords: [gadgets, arduino, coding, electronics]
  core: [Embedded systems, Microcontrollers, Real-time operating systems, Computer architecture, Systems programming, Digital logic, Operating systems, C, Data structures, Circuit analysis, Electronics, Assembly language, Computer networking, Signals and systems, Programming, Discrete mathematics, Calculus, General physics]
- name: Systems Software Engineer
  aliases: [systems programmer, kernel engineer, kernel developer, compiler engineer, operating systems engineer, system software engineer, hpc engineer, gpu software engineer]
  description: Builds operating systems, compilers and other software that programs run on.
  soc: ["15-1252"]
  cip: ["11.0701", "14.0901"]
  study_fields: [Computer Science, Computer Engineering]
  education: bachelor
  interests: ICR
  keywords: [linux, coding, supercomputers]
  core: [Operating systems, Systems programming, Compilers, Computer architecture, Parallel computing, Distributed systems, Data structures, Algorithms, Programming language theory, Computer networking, Assembly language, Theory of computation, Object-oriented programming, Programming, Discrete mathematics, Linear algebra]
- name: Software Test Engineer
  aliases: [software quality assurance analyst, software tester, qa engineer, qa analyst, qa tester, sdet, test automation engineer, qa automation engineer, software development engineer in test, software quality engineer, software quality assurance engineer, software engineer in test, quality assurance engineer]
  description: Tests software, by hand and with automated checks, to find defects before users do.
  soc: ["15-1253"]
  cip: ["14.0903", "11.0701", "11.0201"]
  study_fields: [Software Engineering, Computer Science]
  education: bachelor
  interests: CI
  keywords: [bugs, testing, coding]
  core: [Software testing, Software quality assurance, Software engineering, Software requirements, Programming, Object-oriented programming, Data structures, Databases, Web development, Software design, Scripting, Operating systems, Human-computer interaction, Cybersecurity, Discrete mathematics, Statistics]
- name: DevOps Engineer
  aliases: [site reliability engineer, sre, platform engineer, devsecops engineer, build engineer, release engineer, infrastructure engineer, devops specialist, kubernetes engineer]
  description: Automates how software is built, deployed and kept running.
  soc: ["15-1252", "15-1299.08", "15-1244"]
  cip: ["11.0701", "11.0902", "11.0103"]
  study_fields: [Computer Science, Information Technology, Software Engineering]
  education: bachelor
  interests: CIR
  keywords: [automation, servers, cloud, linux]
  core: [DevOps, Linux administration, Cloud computing, Operating systems, Computer networking, Scripting, Distributed systems, Software engineering, Virtualization, Cybersecurity, Databases, Programming, Data structures, Systems programming, Software testing, Web development]
- name: Blockchain Engineer
  aliases: [blockchain developer, smart contract developer, smart contract engineer, solidity developer, web3 developer, web3 engineer]
  description: Builds distributed ledgers and the smart contracts that run on them.
  soc: ["15-1299.07"]
  cip: ["11.0701", "14.0903"]
  study_fields: [Computer Science, Software Engineering]
  education: bachelor
  interests: IC
  keywords: [crypto, bitcoin, coding]
  core: [Blockchain, Cryptography, Distributed systems, Cybersecurity, Data structures, Algorithms, Computer networking, Databases, Software engineering, Web development, Object-oriented programming, Programming, Operating systems, Discrete mathematics, Probability, Secure coding]
- name: Computer Scientist
  aliases: [computer and information research scientist, computer research scientist, computing researcher, computer science researcher, quantum computing researcher]
  description: Researches new algorithms, languages and ways of computing.
  soc: ["15-1221"]
  cip: ["11.0701", "11.0102"]
  study_fields: [Computer Science]
  education: doctorate
  interests: IRC
  keywords: [research, theory, coding, quantum computing]
  core: [Algorithms, Theory of computation, Programming language theory, Data structures, Discrete mathematics, Operating systems, Computer architecture, Artificial intelligence, Machine learning, Compilers, Distributed systems, Databases, Programming, Linear algebra, Probability, Calculus]
- name: Solutions Architect
  aliases: [computer systems architect, computer systems engineer, enterprise architect, technical architect, it architect, systems architect, application architect, integration architect, solution architect, salesforce architect, infrastructure architect]
  description: Plans how an organization's applications, data and infrastructure fit together, usually after years as a developer.
  soc: ["15-1299.08"]
  cip: ["11.0701", "11.0103", "52.1201"]
  study_fields: [Computer Science, Information Systems, Information Technology]
  education: bachelor
  interests: ICE
  keywords: [tech, systems, cloud]
  core: [Software architecture, Enterprise architecture, Systems analysis and design, Cloud computing, Distributed systems, Databases, Computer networking, Software requirements, Cybersecurity, Software engineering, Enterprise systems, Operating systems, IT project management, Object-oriented programming, Data structures, Web development]
- name: Software Engineering Manager
  aliases: [software development manager, director of software engineering, software manager, chief technology officer, cto, application development manager]
  description: Leads teams of software engineers, usually after years as one.
  soc: ["11-3021", "15-1252"]
  cip: ["11.0701", "14.0903"]
  study_fields: [Computer Science, Software Engineering]
  education: bachelor
  interests: EIC
  keywords: [tech, leadership, coding]
  core: [Software project management, Software engineering, Software architecture, Software requirements, Agile software development, Software testing, Organizational behavior, Data structures, Algorithms, Object-oriented programming, Databases, Operating systems, Cybersecurity, Computer ethics, Programming, Statistics]
