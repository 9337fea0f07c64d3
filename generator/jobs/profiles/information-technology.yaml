field: Information technology and security
origin: model-written
careers:
- name: IT Support Specialist
  aliases: [computer user support specialist, help desk technician, help desk analyst, help desk specialist, service desk analyst, desktop support technician, it technician, technical support specialist, technical support engineer, it specialist, computer support specialist, pc technician, it support technician, application support analyst, it support engineer, desktop support specialist, help desk support specialist]
  description: Sets up computers and solves people's hardware, software and account problems.
  soc: ["15-1232"]
  cip: ["11.1006", "11.0103", "15.1202"]
  study_fields: [Information Technology, Computer Support, Computer Information Systems]
  education: certificate
  interests: CRS
  keywords: [computers, help desk, fixing computers, tech support, it, information technology, build computers, comptia, technology]
  core: [Technical support, Computer repair, Desktop operating systems, Computer networking, Computer fundamentals, Cybersecurity, Windows Server, Linux, Microsoft Office, Cloud computing, Scripting, Customer service]
- name: Network Technician
  aliases: [computer network support specialist, network support specialist, network support technician, noc technician, noc analyst, network specialist, data center technician]
  description: Installs, monitors and troubleshoots computer networks.
  soc: ["15-1231"]
  cip: ["11.0901", "11.1002", "11.1001"]
  study_fields: [Computer Networking, Network Technology, Information Technology]
  education: associate
  interests: CRI
  keywords: [internet, wifi, routers, computers, networking, ccna]
  core: [Computer networking, Routing and switching, Network troubleshooting, Structured cabling, Wireless networking, Network security, Computer repair, Windows Server, Linux administration, Desktop operating systems, Technical support, Cloud computing]
- name: Network Engineer
  aliases: [computer network architect, network architect, network administrator, network analyst, wireless network engineer, network operations engineer, network automation engineer]
  description: Designs and runs the networks that connect an organization's computers.
  soc: ["15-1241", "15-1244"]
  cip: ["11.0901", "11.1002", "11.0103"]
  study_fields: [Computer Networking, Information Technology, Network Administration]
  education: bachelor
  interests: CIR
  keywords: [internet, routers, wifi, cisco]
  core: [Computer networking, Routing and switching, Network design, Network security, Wide area networks, Wireless networking, Network automation, Network administration, Linux administration, Windows Server, Cloud computing, Cybersecurity, Virtualization, Scripting, Operating systems, IT project management]
- name: Telecommunications Specialist
  aliases: [telecommunications engineering specialist, telecommunications engineer, telecom engineer, voip engineer, voice engineer, unified communications engineer, telecommunications analyst, outside plant engineer]
  description: Designs and configures voice, video and data communication systems.
  soc: ["15-1241.01"]
  cip: ["15.0305", "11.0901", "14.1004"]
  study_fields: [Telecommunications, Computer Networking, Electronics Technology]
  education: associate
  interests: RCI
  keywords: [phones, fiber, internet]
  core: [Communication systems, Voice over IP, Computer networking, Routing and switching, Wide area networks, Wireless networking, Optical communications, Structured cabling, Network security, DC circuits, AC circuits, Electronics]
- name: Systems Administrator
  aliases: [network and computer systems administrator, sysadmin, it administrator, linux administrator, windows administrator, server administrator, it systems engineer, linux engineer, storage administrator, it engineer]
  description: Keeps an organization's servers, accounts and backups running and secure.
  soc: ["15-1244"]
  cip: ["11.1001", "11.0103", "11.1002"]
  study_fields: [System Administration, Information Technology, Network Administration]
  education: associate
  interests: CRI
  keywords: [servers, computers, linux]
  core: [System administration, Linux administration, Windows Server, Computer networking, Scripting, Virtualization, Active Directory, Cybersecurity, Cloud computing, Desktop operating systems, Routing and switching, Computer repair, Databases, Network security]
- name: Cloud Engineer
  aliases: [cloud architect, cloud administrator, aws engineer, azure engineer, cloud infrastructure engineer, cloud solutions architect, cloud developer, cloud operations engineer]
  description: Builds and runs computing infrastructure on cloud platforms.
  soc: ["15-1299.08", "15-1241", "15-1244"]
  cip: ["11.0902", "11.0103", "11.0701"]
  study_fields: [Cloud Computing, Information Technology, Computer Science]
  education: bachelor
  interests: CIR
  keywords: [cloud, aws, servers]
  core: [Cloud computing, Cloud architecture, Virtualization, Computer networking, Cloud security, Linux administration, Amazon Web Services, DevOps, Scripting, Databases, Distributed systems, Operating systems, Windows Server, Cybersecurity, Programming, Routing and switching]
- name: Database Administrator
  aliases: [dba, database engineer, database developer, sql developer, database analyst, database specialist, oracle developer]
  description: Keeps databases fast, secure and backed up.
  soc: ["15-1242"]
  cip: ["11.0802", "11.0103", "52.1201"]
  study_fields: [Database Administration, Information Systems, Computer Science]
  education: bachelor
  interests: CI
  keywords: [databases, data, sql]
  core: [Database administration, Databases, SQL, Database design, Database security, Data warehousing, NoSQL databases, Linux administration, Operating systems, Programming, Systems analysis and design, Computer networking, Cybersecurity, Cloud computing, Data structures, Scripting]
- name: Systems Analyst
  aliases: [computer systems analyst, business systems analyst, it analyst, it business analyst, information systems analyst, application analyst, it consultant, technical analyst, erp analyst, sap consultant, salesforce administrator, information systems specialist, technology analyst]
  description: Works out what an organization needs from its software and specifies systems to deliver it.
  soc: ["15-1211"]
  cip: ["11.0501", "52.1201", "11.0103"]
  study_fields: [Information Systems, Management Information Systems, Computer Information Systems]
  education: bachelor
  interests: CIE
  keywords: [business, tech, computers, problem solving]
  core: [Systems analysis and design, Information systems, Databases, IT project management, Enterprise systems, Business process management, Programming, Computer networking, Business analytics, Cybersecurity, Web development, IT management, Statistics, Financial accounting, Management, Spreadsheets]
- name: IT Manager
  aliases: [computer and information systems manager, information technology manager, it director, director of it, director of information technology, chief information officer, cio, information systems manager, it operations manager, service desk manager]
  description: Directs an organization's technology staff, budget and systems, usually after years in IT.
  soc: ["11-3021"]
  cip: ["52.1201", "11.0103", "52.1206"]
  study_fields: [Management Information Systems, Information Technology, Information Systems]
  education: bachelor
  interests: ECI
  keywords: [tech, leadership, computers, business]
  core: [IT management, Information systems, IT project management, Systems analysis and design, IT service management, Cybersecurity, Computer networking, Databases, Enterprise systems, Cloud computing, Management, Organizational behavior, Financial accounting, Programming, Business analytics, Statistics]
- name: IT Project Manager
  aliases: [information technology project manager, technical project manager, technical program manager, scrum master, agile coach, software project manager, it program manager]
  description: Plans technology projects and keeps their teams on schedule and budget.
  soc: ["15-1299.09"]
  cip: ["11.1005", "52.1201", "11.0103"]
  study_fields: [Information Systems, Information Technology, Project Management]
  education: bachelor
  interests: ECI
  keywords: [tech, planning, teams, agile]
  core: [IT project management, Agile software development, Systems analysis and design, Project management, Information systems, Software engineering, Organizational behavior, IT management, Business process management, Databases, Computer networking, Cybersecurity, Programming, Managerial accounting, Business communication, Statistics]
- name: Cybersecurity Analyst
  aliases: [information security analyst, cyber security analyst, soc analyst, security operations analyst, it security analyst, cybersecurity specialist, information security specialist, incident responder, incident response analyst, threat intelligence analyst, cyber analyst, threat hunter, security analyst, vulnerability analyst]
  description: Monitors computer systems for attacks and responds to them.
  soc: ["15-1212"]
  cip: ["11.1003", "43.0404", "11.0103"]
  study_fields: [Cybersecurity, Information Security, Information Technology]
  education: bachelor
  interests: CIR
  keywords: [hacking, cyber, security, computers, cyber security, infosec, stop hackers, computer security]
  core: [Cybersecurity, Network security, Security operations, Security incident response, Computer networking, Penetration testing, Digital forensics, Security governance, Linux administration, Cryptography, Windows Server, Scripting, Operating systems, Cloud security, Databases, Computer ethics]
- name: Security Engineer
  aliases: [information security engineer, cybersecurity engineer, cyber security engineer, application security engineer, cloud security engineer, network security engineer, security architect, product security engineer, iam engineer, detection engineer]
  description: Designs and builds the defenses of software, networks and cloud systems.
  soc: ["15-1299.05", "15-1212"]
  cip: ["11.1003", "11.0701"]
  study_fields: [Cybersecurity, Computer Science, Computer Engineering]
  education: bachelor
  interests: ICR
  keywords: [hacking, cyber, encryption, coding]
  core: [Cybersecurity, Secure coding, Cryptography, Network security, Operating systems, Cloud security, Web application security, Computer networking, Systems programming, Penetration testing, Computer architecture, Data structures, Software engineering, Databases, Programming, Discrete mathematics]
- name: Penetration Tester
  aliases: [ethical hacker, pen tester, pentester, red team operator, offensive security engineer, security researcher, vulnerability researcher, red team engineer]
  description: Tests an organization's systems, with its permission, to find security weaknesses.
  soc: ["15-1299.04"]
  cip: ["11.1003", "11.0701"]
  study_fields: [Cybersecurity, Computer Science]
  education: bachelor
  interests: ICR
  keywords: [hacking, cyber, security, ethical hacking]
  core: [Penetration testing, Web application security, Software reverse engineering, Network security, Cybersecurity, Computer networking, Linux administration, Scripting, Operating systems, Cryptography, Assembly language, Malware analysis, Windows Server, Programming, Databases, Computer ethics]
- name: Digital Forensics Analyst
  aliases: [computer forensics analyst, digital forensic examiner, computer forensic examiner, cybercrime investigator, malware analyst, digital forensics investigator]
  description: Recovers and examines evidence from computers, phones and networks.
  soc: ["15-1299.06"]
  cip: ["43.0403", "11.1003"]
  study_fields: [Digital Forensics, Cybersecurity]
  education: bachelor
  interests: ICR
  keywords: [cybercrime, evidence, investigation, computers]
  core: [Digital forensics, Network forensics, Mobile forensics, Security incident response, Malware analysis, Operating systems, Cybersecurity, Computer networking, Criminal investigation, Criminal procedure, Computer repair, Linux, Scripting, Cryptography, Network security, Computer ethics]
- name: Information Security Manager
  aliases: [chief information security officer, ciso, cybersecurity manager, information security officer, information systems security officer, isso, issm, grc analyst, security compliance analyst, information assurance analyst]
  description: Sets security policy, assesses risk and checks that an organization meets security standards.
  soc: ["11-3021", "15-1212"]
  cip: ["11.1003", "43.0404", "52.1201"]
  study_fields: [Cybersecurity, Information Assurance, Information Systems]
  education: bachelor
  interests: CEI
  keywords: [cyber, risk, compliance, privacy]
  core: [Security governance, Security risk assessment, Cybersecurity, IT auditing, Business continuity planning, Data privacy, Security incident response, Network security, Information systems, IT management, Computer networking, IT project management, Cloud security, Databases, Computer ethics, Systems analysis and design]
- name: Document Management Specialist
  aliases: [document control specialist, document controller, records manager, records management specialist, enterprise content manager, sharepoint administrator, information governance specialist]
  description: Runs the systems that capture, classify and retain an organization's documents.
  soc: ["15-1299.03"]
  cip: ["52.1206", "11.0401", "52.1207"]
  study_fields: [Information Management, Information Science, Information Systems]
  education: bachelor
  interests: CE
  keywords: [records, organizing, files]
  core: [Records management, Document control, Information systems, Content management systems, Databases, Data governance, Knowledge management, Systems analysis and design, Data privacy, Business process management, Project management, Technical writing]
