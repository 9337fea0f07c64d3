field: Office and customer service
origin: model-written
careers:
- name: Administrative Assistant
  aliases: [secretary, admin assistant, administrative coordinator, administrative specialist, office administrator, administrative associate, office coordinator]
  description: Keeps an office running by handling its documents, schedules and messages.
  soc: ["43-6014"]
  cip: ["52.0401", "52.0407"]
  study_fields: [Office Administration, Business Office Technology, Administrative Assistant]
  education: certificate
  interests: CES
  keywords: [office, organizing, typing, scheduling, desk job, admin]
  core: [Office procedures, Word processing, Spreadsheets, Keyboarding, Business communication, Records management, English grammar, Office software, Presentation software, Bookkeeping, Customer service, Business mathematics, Human relations in business]
- name: Executive Assistant
  aliases: [executive secretary, executive administrative assistant, personal assistant, administrative business partner, executive coordinator]
  description: Manages a leader's calendar, travel, meetings and correspondence.
  soc: ["43-6011"]
  cip: ["52.0402", "52.0401"]
  study_fields: [Office Administration, Business Office Technology]
  education: associate
  interests: CE
  keywords: [office, organizing, calendars, travel]
  core: [Office procedures, Business communication, Office administration, Presentation software, Event planning, Project management, Word processing, Spreadsheets, English grammar, Records management, Bookkeeping, Human relations in business, Business fundamentals]
- name: Office Manager
  aliases: [administrative services manager, administrative manager, office supervisor, administrative officer, business office manager]
  description: Supervises an office's support staff, records, supplies and budget.
  soc: ["11-3012", "43-1011"]
  cip: ["52.0204", "52.0201"]
  study_fields: [Office Management, Office Administration, Business Administration]
  education: associate
  interests: CES
  keywords: [office, organizing, leading a team]
  core: [Office administration, People management, Records management, Human resource management, Bookkeeping, Business communication, Spreadsheets, Computerized accounting, Management principles, Payroll, Office procedures, Project management, Business law, Office software]
- name: Office Clerk
  aliases: [office assistant, general office clerk, file clerk, clerical assistant, data entry clerk, data entry specialist, typist, data entry keyer]
  description: Types, files and enters the records of an office.
  soc: ["43-9061", "43-9021", "43-4071", "43-9022"]
  cip: ["52.0408", "52.0407"]
  study_fields: [Business Office Technology, Office Administration]
  education: high-school
  interests: CR
  keywords: [office, typing, filing]
  core: [Keyboarding, Office software, Records management, Word processing, Office procedures, Spreadsheets, Data entry, English grammar, Ten-key operation]
- name: Receptionist
  aliases: [front desk receptionist, front desk coordinator, information clerk, switchboard operator]
  description: Greets visitors, answers calls and books appointments.
  soc: ["43-4171", "43-2011"]
  cip: ["52.0406", "52.0408"]
  study_fields: [Business Office Technology, Office Administration]
  education: high-school
  interests: CSE
  keywords: [front desk, phones, greeting people]
  core: [Office procedures, Customer service, Keyboarding, Business communication, Office software, Word processing, Records management, Human relations in business]
- name: Customer Service Representative
  aliases: [customer support specialist, call center representative, customer service agent, customer care representative, customer service specialist, customer support representative, call center agent, customer service associate, customer experience agent, customer support agent]
  description: Answers customers' questions and solves their problems by phone, chat or in person.
  soc: ["43-4051"]
  cip: ["52.0411"]
  study_fields: [Customer Service, Business]
  education: high-school
  interests: CSE
  keywords: [phones, helping people, call center, remote work]
  core: [Customer service, Business communication, Call center operations, Human relations in business, Office software, Keyboarding, Interpersonal communication, Professional selling]
- name: Customer Service Manager
  aliases: [call center manager, customer support manager, contact center manager, customer experience manager, customer service supervisor]
  description: Leads the team that answers a company's customers.
  soc: ["43-1011"]
  cip: ["52.0207", "52.0201"]
  study_fields: [Business Administration, Management, Customer Service]
  education: associate
  interests: ECS
  keywords: [customers, call center, leading a team]
  core: [Customer experience management, Call center operations, People management, Customer service, Customer relationship management, Services marketing, Training and development, Operations management, Human resource management, Business communication, Spreadsheets, Management principles]
- name: Eligibility Specialist
  aliases: [eligibility interviewer, eligibility worker, eligibility technician, public benefits specialist]
  description: Interviews applicants and decides whether they qualify for public benefits.
  soc: ["43-4061"]
  cip: ["44.0000", "44.0201"]
  study_fields: [Human Services, Public Administration]
  education: high-school
  interests: SCE
  keywords: [benefits, government, helping people]
  core: [Human services, Social welfare policy, Case management, Customer service, Interpersonal communication, Records management, Business mathematics, Office software]
- name: Research and Survey Assistant
  aliases: [statistical assistant, survey interviewer, field interviewer, statistical clerk, research interviewer]
  description: Collects survey answers and compiles them into tables for researchers.
  soc: ["43-9111", "43-4111"]
  cip: ["45.0102", "52.1302"]
  study_fields: [Statistics, Social Sciences]
  education: associate
  interests: CI
  keywords: [surveys, data, interviews]
  core: [Statistics, Survey research, Spreadsheets, Research methods, Data cleaning, Research interviewing, Data visualization, Databases, Statistical computing, Business communication]
- name: Document Production Specialist
  aliases: [desktop publisher, proofreader, document specialist, copy marker, typesetter]
  description: Lays out documents and corrects their errors before publication.
  soc: ["43-9031", "43-9081"]
  cip: ["10.0303", "52.0407"]
  study_fields: [Desktop Publishing, Graphic Communications, Business Office Technology]
  education: associate
  interests: CA
  keywords: [layout, grammar, documents, printing]
  core: [Page layout, Proofreading, Typography, Copyediting, Word processing, English grammar, Graphic design, Publishing, Presentation software, Keyboarding]
