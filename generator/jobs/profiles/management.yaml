field: Management and human resources
origin: model-written
careers:
- name: Business Manager
  aliases: [general manager, operations manager, business administrator, director of operations, business operations manager, management trainee, branch manager, district manager, operations director, operations supervisor]
  description: Runs the daily work, staff and budget of a business or one of its units.
  soc: ["11-1021"]
  cip: ["52.0201", "52.0101", "52.0205"]
  study_fields: [Business Administration, Management, Business]
  education: bachelor
  interests: ECS
  keywords: [business, boss, leading a team, running a company, management, run a business, biz]
  core: [Management principles, Organizational behavior, Operations management, Strategic management, Human resource management, Managerial accounting, Corporate finance, Marketing principles, Organizational leadership, Business ethics, International business, Business analytics, Financial accounting, Microeconomics, Business statistics, Business law, Macroeconomics, Information systems, Business communication]
- name: Chief Executive
  aliases: [ceo, chief executive officer, chief operating officer, coo, company president, chief of staff]
  description: Sets an organization's direction and answers for its results, after many years in management.
  soc: ["11-1011"]
  cip: ["52.0201", "52.0213"]
  study_fields: [Business Administration, Management]
  education: bachelor
  interests: EC
  keywords: [business, boss, running a company, mba]
  core: [Strategic management, Organizational leadership, Corporate finance, Corporate governance, Organizational behavior, Managerial economics, Negotiation, Change management, International business, Business ethics, Financial accounting, Microeconomics, Business statistics, Managerial accounting, Management principles, Marketing principles, Business law, Macroeconomics, Information systems, Business communication]
- name: Entrepreneur
  aliases: [founder, co-founder, startup founder, small business owner, business owner, franchise owner]
  description: Starts a business and finds its customers, money and staff.
  soc: ["11-1021", "11-1011"]
  cip: ["52.0701", "52.0703"]
  study_fields: [Entrepreneurship, Small Business Management, Business Administration]
  education: certificate
  interests: EAC
  keywords: [startup, own business, self-employed, be my own boss, start a business, start a company, small business, work for myself, invent]
  core: [Entrepreneurship, Business planning, Small business management, Entrepreneurial finance, Entrepreneurial marketing, Innovation management, Lean startup, Professional selling, Business law, Financial accounting, Marketing principles, Management principles, Digital marketing, Human resource management, Managerial accounting, Business communication]
- name: Management Consultant
  aliases: [management analyst, strategy consultant, business consultant, strategy analyst, strategy manager, business strategy analyst, strategy and operations manager, operations consultant, business operations analyst]
  description: Studies an organization's problems and recommends how to fix them.
  soc: ["13-1111"]
  cip: ["52.0201", "52.1301", "52.0601"]
  study_fields: [Management, Business Administration, Economics]
  education: bachelor
  interests: IEC
  keywords: [consulting, strategy, problem solving, business]
  core: [Management consulting, Strategic management, Business analytics, Change management, Operations management, Organizational behavior, Managerial economics, Spreadsheet modeling, Financial statement analysis, Project management, Negotiation, Financial accounting, Microeconomics, Business statistics, Managerial accounting, Management principles, Marketing principles, Corporate finance, Business law, Macroeconomics]
- name: Business Analyst
  aliases: [business process analyst, requirements analyst, functional analyst, process improvement analyst, technical business analyst]
  description: Works out what a business needs from its processes and software and writes it down for those who build it.
  soc: ["13-1111", "15-1211"]
  cip: ["52.1201", "30.7102", "52.0201"]
  study_fields: [Management Information Systems, Business Analytics, Business Administration]
  education: bachelor
  interests: ICE
  keywords: [business, technology, processes, problem solving]
  core: [Business analysis, Systems analysis and design, Business process management, Information systems, Databases, Business analytics, Project management, Spreadsheet modeling, Data visualization, Enterprise resource planning, Agile software development, Business statistics, Operations management, Business communication, Financial accounting, Management principles, Microeconomics, Corporate finance]
- name: Product Manager
  aliases: [product owner, technical product manager, director of product, head of product, group product manager, product lead, chief product officer, product management]
  description: Decides what a product should do and leads the team that builds and launches it.
  soc: ["11-2021", "11-3021"]
  cip: ["52.0201", "52.0216", "52.1201", "52.1401"]
  study_fields: [Product Management, Business Administration, Information Systems, Marketing]
  education: bachelor
  interests: EIC
  keywords: [tech, apps, startups, products]
  core: [Product management, New product development, User research, Agile software development, Market research, User experience design, Business analytics, Marketing strategy, Innovation management, Pricing strategy, Project management, Strategic management, Software engineering, Databases, Marketing principles, Business statistics, Microeconomics, Financial accounting]
- name: Project Manager
  aliases: [project management specialist, project coordinator, pmp, project analyst, pmo analyst, project administrator, project scheduler]
  description: Plans a project and keeps its people, schedule and budget on track.
  soc: ["13-1082"]
  cip: ["52.0211", "52.0201"]
  study_fields: [Project Management, Management, Business Administration]
  education: bachelor
  interests: ECS
  keywords: [planning, organizing, deadlines, teams]
  core: [Project management, Project scheduling, Project risk management, Project cost control, Agile project management, Organizational behavior, Contract management, Total quality management, Organizational leadership, Negotiation, Operations management, Business communication, Management principles, Managerial accounting, Business statistics, Information systems, Corporate finance, Business law]
- name: Program Manager
  aliases: [programme manager, program lead, pmo director, pmo manager, program management]
  description: Coordinates a group of related projects so that together they meet a business goal.
  soc: ["13-1082", "11-1021"]
  cip: ["52.0211", "52.0201", "52.0216"]
  study_fields: [Project Management, Management, Engineering Management]
  education: bachelor
  interests: ECI
  keywords: [planning, teams, big projects, tech]
  core: [Program management, Project portfolio management, Project management, Change management, Strategic management, Organizational leadership, Agile project management, Project risk management, Negotiation, Business process management, Business analytics, Organizational behavior, Operations management, Managerial accounting, Corporate finance, Business communication]
- name: International Business Specialist
  aliases: [international business manager, international trade specialist, export manager, global business manager, country manager]
  description: Helps a company sell, buy and operate in other countries.
  soc: ["11-1021", "13-1199"]
  cip: ["52.1101", "52.1403"]
  study_fields: [International Business, Global Business]
  education: bachelor
  interests: ECS
  keywords: [travel, trade, languages, business]
  core: [International business, International marketing, International finance, Cross-cultural management, International economics, Importing and exporting, Global supply chains, Intercultural communication, Strategic management, Financial accounting, Microeconomics, Business statistics, Managerial accounting, Management principles, Marketing principles, Corporate finance, Business law, Macroeconomics, Information systems, Business communication]
- name: Human Resources Specialist
  aliases: [hr specialist, hr generalist, human resources generalist, hr analyst, human resources analyst, people operations specialist, personnel analyst, hris analyst, hr representative]
  description: Handles hiring, pay, benefits and workplace questions for an employer.
  soc: ["13-1071"]
  cip: ["52.1001"]
  study_fields: [Human Resource Management, Human Resources, Management]
  education: bachelor
  interests: ECS
  keywords: [hiring, people, workplace, helping employees, hr]
  core: [Human resource management, Staffing and selection, Employment law, Compensation management, Training and development, Performance management, Labor relations, Organizational behavior, People analytics, Workplace diversity management, Benefits administration, Financial accounting, Microeconomics, Business statistics, Managerial accounting, Management principles, Marketing principles, Corporate finance, Business law, Macroeconomics]
- name: Human Resources Manager
  aliases: [hr manager, hr director, hr business partner, human resources business partner, human resources director, people partner, chief people officer, head of people]
  description: Leads an employer's staffing, pay and employee policies, usually after years in human resources.
  soc: ["11-3121"]
  cip: ["52.1001", "52.1003"]
  study_fields: [Human Resource Management, Human Resources, Management]
  education: bachelor
  interests: ESC
  keywords: [people, hiring, leading a team, workplace]
  core: [Strategic human resources, Human resource management, Employment law, Employee relations, Performance management, Change management, Organizational leadership, Compensation management, Staffing and selection, Labor relations, Training and development, People analytics, Organizational behavior, Financial accounting, Microeconomics, Business statistics, Managerial accounting, Management principles, Marketing principles, Corporate finance]
- name: Recruiter
  aliases: [talent acquisition specialist, talent acquisition partner, technical recruiter, headhunter, talent sourcer, recruiting coordinator, talent acquisition manager, staffing specialist, recruiting manager, sourcer]
  description: Finds, interviews and signs people for open jobs.
  soc: ["13-1071"]
  cip: ["52.1001"]
  study_fields: [Human Resource Management, Human Resources, Business Administration]
  education: bachelor
  interests: ESC
  keywords: [hiring, interviews, people, networking]
  core: [Staffing and selection, Human resource management, Employment law, Talent management, Negotiation, Workplace diversity management, Industrial-organizational psychology, Compensation management, People analytics, Professional selling, Organizational behavior, Business communication, Management principles, Marketing principles, Interpersonal communication, Business statistics]
- name: Compensation and Benefits Specialist
  aliases: [compensation analyst, benefits specialist, benefits analyst, benefits administrator, total rewards analyst, compensation manager, benefits manager, compensation and benefits manager, total rewards manager]
  description: Designs and runs an employer's pay scales and benefit plans.
  soc: ["13-1141", "11-3111"]
  cip: ["52.1001"]
  study_fields: [Human Resource Management, Human Resources, Finance]
  education: bachelor
  interests: CEI
  keywords: [pay, salaries, benefits, numbers]
  core: [Compensation management, Benefits administration, People analytics, Job analysis, Labor economics, Employment law, Human resource management, Performance management, Spreadsheet modeling, Insurance principles, Organizational behavior, Business statistics, Financial accounting, Corporate finance, Microeconomics, Business communication]
- name: Training and Development Specialist
  aliases: [corporate trainer, training specialist, learning and development specialist, training manager, training coordinator, learning and development manager, training and development manager, organizational development specialist, technical trainer]
  description: Designs and teaches programs that build employees' skills.
  soc: ["13-1151", "11-3131"]
  cip: ["52.1005", "52.1001"]
  study_fields: [Human Resource Development, Human Resource Management, Organizational Leadership]
  education: bachelor
  interests: SEA
  keywords: [teaching adults, workshops, coaching, workplace]
  core: [Training and development, Instructional design, Adult education, Organizational development, Program evaluation, Performance management, Educational technology, Change management, Organizational leadership, Organizational behavior, Human resource management, Public speaking, Industrial-organizational psychology, Project management, Business communication, Management principles]
- name: Labor Relations Specialist
  aliases: [labor relations manager, employee relations specialist, employee relations manager, union representative, union organizer, labor relations analyst]
  description: Negotiates union contracts and settles disputes between workers and employers.
  soc: ["13-1075"]
  cip: ["52.1002", "52.1004", "52.1001"]
  study_fields: [Labor and Employment Relations, Labor Studies, Human Resource Management]
  education: bachelor
  interests: ESC
  keywords: [unions, workers, negotiating, contracts]
  core: [Labor relations, Collective bargaining, Labor law, Employment law, Negotiation, Alternative dispute resolution, Labor economics, Labor history, Employee relations, Human resource management, Compensation management, Sociology of work, Organizational behavior, Microeconomics, Business statistics, Business communication]
- name: Human Resources Assistant
  aliases: [hr assistant, hr coordinator, human resources coordinator, hr administrator, personnel technician, human resources technician]
  description: Keeps employee records and helps with hiring, benefits and payroll.
  soc: ["43-4161"]
  cip: ["52.1001", "52.0401"]
  study_fields: [Human Resources, Human Resource Management, Business]
  education: associate
  interests: CES
  keywords: [office, hiring, people, records]
  core: [Human resource management, Employment law, Staffing and selection, Payroll, Compensation management, Training and development, Records management, Business communication, Spreadsheets, Office software, Management principles, Human relations in business]
- name: Nonprofit Manager
  aliases: [nonprofit director, nonprofit executive director, nonprofit program manager, volunteer coordinator, volunteer manager, grants manager]
  description: Runs the programs, staff and funding of a charity or association.
  soc: ["11-9151", "11-1021"]
  cip: ["52.0206", "44.0401"]
  study_fields: [Nonprofit Management, Public Administration]
  education: bachelor
  interests: ESC
  keywords: [charity, causes, volunteers, community]
  core: [Nonprofit management, Fundraising, Grant writing, Program evaluation, Nonprofit accounting, Volunteer management, Organizational leadership, Cause marketing, Strategic planning, Social entrepreneurship, Community engagement, Human resource management, Public policy, Organizational behavior, Financial accounting, Public relations]
- name: Fundraiser
  aliases: [fundraising manager, major gifts officer, development officer, annual giving manager, donor relations manager, advancement officer, fundraising coordinator]
  description: Asks people and foundations to give money to a cause.
  soc: ["13-1131", "11-2033"]
  cip: ["52.0206", "09.0902"]
  study_fields: [Nonprofit Management, Philanthropic Studies, Public Relations]
  education: bachelor
  interests: ESC
  keywords: [charity, donors, causes, events]
  core: [Fundraising, Grant writing, Nonprofit management, Donor relations, Public relations, Cause marketing, Persuasion, Event planning, Professional selling, Digital marketing, Nonprofit accounting, Business communication, Marketing principles, Public speaking]
- name: Sustainability Manager
  aliases: [sustainability specialist, chief sustainability officer, sustainability analyst, sustainability coordinator, esg analyst, sustainability consultant, esg manager]
  description: Measures an organization's environmental impact and leads work to reduce it.
  soc: ["13-1199.05", "11-1011.03"]
  cip: ["30.3301", "03.0103", "52.0201"]
  study_fields: [Sustainability, Environmental Studies, Sustainable Business]
  education: bachelor
  interests: EIC
  keywords: [climate, environment, green business, recycling]
  core: [Sustainable business, Carbon accounting, Life cycle assessment, Corporate social responsibility, Environmental policy, Environmental economics, Climate change, Sustainable supply chains, Environmental science, Energy efficiency, Environmental management systems, Renewable energy, Environmental law, Project management, Management principles, Statistics]
- name: Facilities Manager
  aliases: [facility manager, facilities director, facilities coordinator, building manager, workplace manager, facilities supervisor]
  description: Keeps an organization's buildings safe, working and within budget.
  soc: ["11-3013"]
  cip: ["19.0604", "46.0401", "52.0201"]
  study_fields: [Facilities Management, Construction Management, Business Administration]
  education: bachelor
  interests: ECR
  keywords: [buildings, maintenance, offices]
  core: [Facilities management, Building maintenance, HVAC, Energy efficiency, Project management, Building codes, Occupational safety, Blueprint reading, Contract management, Property management, Cost estimating, Building construction, People management, Managerial accounting, Business law, Business communication]
- name: Security Manager
  aliases: [corporate security manager, physical security manager, security management specialist, loss prevention manager, asset protection manager, physical security specialist]
  description: Plans how an organization protects its people, buildings and goods.
  soc: ["11-3013.01", "13-1199.07", "11-9199.08"]
  cip: ["43.0112", "43.0109", "43.0104"]
  study_fields: [Security Management, Criminal Justice, Homeland Security]
  education: bachelor
  interests: ECR
  keywords: [security, theft, safety, investigation]
  core: [Security management, Physical security, Retail loss prevention, Risk management, Crime prevention, Criminal investigation, Emergency management, Business continuity planning, Criminal law, Homeland security, Investigative interviewing, Cybersecurity, Criminal justice, Management principles]
- name: Business Continuity Planner
  aliases: [business continuity manager, business continuity analyst, business resilience manager, continuity planner]
  description: Plans how an organization keeps working through outages and disasters.
  soc: ["13-1199.04"]
  cip: ["43.0302", "52.0215"]
  study_fields: [Emergency Management, Risk Management, Business Administration]
  education: bachelor
  interests: CEI
  keywords: [disasters, planning, risk]
  core: [Business continuity planning, Enterprise risk management, Emergency management, Crisis management, Crisis communication, Hazard mitigation, Supply chain risk, Cybersecurity, Project management, Business process management, Information systems, Insurance principles, Management principles, Business communication]
- name: Production Manager
  aliases: [industrial production manager, plant manager, manufacturing manager, factory manager, manufacturing operations manager]
  description: Runs a factory's people and equipment to make goods on time and at cost.
  soc: ["11-3051"]
  cip: ["52.0205", "15.0612", "15.1501"]
  study_fields: [Operations Management, Industrial Technology, Industrial Management]
  education: bachelor
  interests: ECR
  keywords: [factories, manufacturing, leading a team]
  core: [Operations management, Production planning, Lean manufacturing, Total quality management, Manufacturing processes, Supply chain management, Occupational safety, Six Sigma, Facility layout, Project management, People management, Inventory management, Managerial accounting, Business statistics, Organizational behavior, Microeconomics]
- name: Quality Manager
  aliases: [quality control systems manager, quality control manager, quality systems manager, director of quality, quality assurance manager]
  description: Runs the system that keeps an organization's products up to standard.
  soc: ["11-3051.01"]
  cip: ["15.0702", "52.0205"]
  study_fields: [Quality Management, Industrial Technology, Operations Management]
  education: bachelor
  interests: CEI
  keywords: [quality, standards, factories, inspection]
  core: [Total quality management, Quality management systems, Statistical process control, Six Sigma, Quality auditing, Design of experiments, Metrology, Lean manufacturing, Reliability engineering, Manufacturing processes, Operations management, Statistics, Project management, People management]
- name: Energy Operations Manager
  aliases: [power plant manager, wind energy operations manager, wind farm manager, geothermal production manager, biofuels production manager, biomass power plant manager, hydroelectric production manager]
  description: Runs the staff, output and upkeep of a power or fuel plant, usually after years of plant work.
  soc: ["11-3051.04", "11-3051.02", "11-3051.03", "11-3051.06", "11-9199.09"]
  cip: ["15.1701", "15.1702", "52.0205"]
  study_fields: [Energy Management, Energy Technology, Operations Management]
  education: bachelor
  interests: ECR
  keywords: [power plants, renewable energy, wind, electricity]
  core: [Power generation, Renewable energy, Operations management, Maintenance engineering, Occupational safety, Environmental compliance, Energy economics, Thermodynamics, Wind energy, Energy efficiency, Project management, People management, Managerial accounting, Energy policy]
- name: Renewable Energy Developer
  aliases: [wind energy development manager, renewable energy project manager, solar project developer, solar developer, energy project developer]
  description: Secures the land, permits and money for wind and solar projects.
  soc: ["11-9199.10"]
  cip: ["30.3301", "15.1701", "03.0209"]
  study_fields: [Energy Management, Sustainability, Environmental Studies]
  education: bachelor
  interests: ECI
  keywords: [wind, solar, clean energy, deals]
  core: [Renewable energy, Project finance, Energy policy, Energy economics, Wind energy, Solar energy, Environmental impact assessment, Land use planning, Project management, Financial modeling, Negotiation, Geographic information systems, Environmental law, Corporate finance]
- name: Talent Agent
  aliases: [artist manager, sports agent, booking agent, literary agent, music manager]
  description: Finds work and negotiates contracts for performers, writers or athletes.
  soc: ["13-1011"]
  cip: ["50.1001", "50.1003", "31.0504"]
  study_fields: [Entertainment Management, Music Business, Sport Management]
  education: bachelor
  interests: ESA
  keywords: [celebrities, athletes, music, contracts]
  core: [Entertainment law, Negotiation, Music business, Sports marketing, Contract law, Copyright law, Public relations, Brand management, Professional selling, Social media marketing, Event planning, Entrepreneurship, Marketing principles, Financial accounting]
