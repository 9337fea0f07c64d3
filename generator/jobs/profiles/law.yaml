field: Law and government
origin: model-written
careers:
- name: Lawyer
  aliases: [attorney, legal counsel, general counsel, associate attorney, corporate counsel, prosecutor, public defender, district attorney, litigator, commercial counsel, litigation associate, counsel]
  description: Advises clients on the law and represents them in deals and in court.
  soc: ["23-1011"]
  cip: ["22.0101"]
  study_fields: [Law]
  education: professional
  degree: Juris Doctor (JD)
  license: license to practice law (bar admission)
  interests: EIA
  keywords: [law school, pre law, court, justice, arguing, law, legal, prelaw, lsat, debate, defend people]
  core: [Civil procedure, Contract law, Tort law, Constitutional law, Criminal law, Property law, Legal writing, Legal research, Evidence law, Legal ethics, Criminal procedure, Corporate law, Administrative law, Trial advocacy, Estate planning, Family law, Commercial law, Alternative dispute resolution]
  preparation: [Informal logic, Argumentation and debate, Constitutional law, American government, American legal system, Persuasive writing, Judicial politics, Ethics, Political theory, Public speaking, Microeconomics]
- name: Judge
  aliases: [magistrate, administrative law judge, hearing officer, adjudicator, judicial law clerk, judicial clerk]
  description: Decides cases and writes rulings, usually after years as a lawyer, with recent law graduates assisting as clerks.
  soc: ["23-1023", "23-1021", "23-1012"]
  cip: ["22.0101"]
  study_fields: [Law]
  education: professional
  degree: Juris Doctor (JD)
  license: license to practice law (bar admission)
  interests: EIS
  keywords: [court, justice, law school, trials]
  core: [Evidence law, Constitutional law, Civil procedure, Criminal procedure, Administrative law, Statutory interpretation, Jurisprudence, Appellate practice, Legal writing, Legal research, Criminal law, Contract law, Tort law, Property law, Legal ethics, Family law]
  preparation: [Constitutional law, Judicial politics, Informal logic, American government, American legal system, Ethics, Argumentation and debate, Persuasive writing, Political theory]
- name: Paralegal
  aliases: [legal assistant, litigation paralegal, corporate paralegal, legal analyst, legal specialist, legal operations specialist]
  description: Researches law, drafts documents and organizes cases for lawyers.
  soc: ["23-2011"]
  cip: ["22.0302"]
  study_fields: [Paralegal Studies, Legal Studies, Legal Assistant]
  education: associate
  interests: CIE
  keywords: [law, court, law firm, research]
  core: [Paralegal practice, Legal research, Legal writing, Litigation, Legal ethics, Law office technology, Tort law, Contract law, American legal system, Family law, Estate planning, Corporate law, Criminal law, Real estate law, Legal interviewing, Bankruptcy law]
- name: Legal Secretary
  aliases: [legal administrative assistant, litigation secretary, legal receptionist, legal office assistant, docket clerk]
  description: Prepares legal documents and keeps a law office's calendar and files.
  soc: ["43-6012"]
  cip: ["22.0301"]
  study_fields: [Legal Office Administration, Office Administration, Paralegal Studies]
  education: certificate
  interests: CE
  keywords: [law firm, typing, office]
  core: [Legal office procedures, Legal terminology, Word processing, Law office technology, Keyboarding, Document transcription, English grammar, Records management, American legal system, Business law, Litigation, Business communication]
- name: Court Clerk
  aliases: [courtroom clerk, deputy clerk, municipal clerk, city clerk, license clerk, county clerk]
  description: Keeps the official records of a court or local government.
  soc: ["43-4031"]
  cip: ["22.0301", "52.0408"]
  study_fields: [Legal Studies, Office Administration]
  education: high-school
  interests: CE
  keywords: [court, records, government]
  core: [Court filing, Legal terminology, Records management, American legal system, Legal office procedures, State and local government, Keyboarding, Business communication, Customer service]
- name: Title Examiner
  aliases: [title searcher, title abstractor, title officer, escrow officer, escrow assistant]
  description: Searches public records to confirm who owns a property before it is sold.
  soc: ["23-2093"]
  cip: ["22.0302", "52.1501"]
  study_fields: [Real Estate, Paralegal Studies]
  education: high-school
  interests: CE
  keywords: [property, records, deeds]
  core: [Escrow and title, Real estate law, Real estate principles, Legal research, Real estate finance, Contract law, Legal terminology, Records management]
- name: Mediator
  aliases: [arbitrator, conciliator, ombudsman, dispute resolution specialist]
  description: Helps people settle disputes without a trial.
  soc: ["23-1022"]
  cip: ["30.2801", "30.0501", "22.0101"]
  study_fields: [Conflict Resolution, Dispute Resolution, Legal Studies]
  education: bachelor
  interests: SEI
  keywords: [conflict, negotiating, peace, disputes]
  core: [Mediation, Alternative dispute resolution, Negotiation, Conflict resolution, Interpersonal communication, Peace and conflict studies, American legal system, Contract law, Family law, Intercultural communication, Labor relations, Social psychology, Ethics, Employment law]
- name: Compliance Officer
  aliases: [compliance analyst, compliance manager, compliance specialist, chief compliance officer, compliance associate, compliance director]
  description: Makes sure that an organization follows the laws and rules that apply to it.
  soc: ["13-1041", "11-9199.02"]
  cip: ["52.0201", "22.0216", "22.0000"]
  study_fields: [Business Administration, Legal Studies, Compliance]
  education: bachelor
  interests: CEI
  keywords: [rules, regulations, ethics, audits]
  core: [Regulatory compliance, Business law, Business ethics, Enterprise risk management, Administrative law, Internal auditing, Corporate governance, Financial regulation, Privacy law, Employment law, Forensic accounting, Legal research, Financial accounting, Business communication, Management principles, Business statistics]
- name: Regulatory Affairs Specialist
  aliases: [regulatory affairs manager, regulatory affairs associate, regulatory specialist, regulatory affairs director, regulatory affairs]
  description: Prepares the filings that get drugs, devices and foods approved for sale.
  soc: ["13-1041.07", "11-9199.01"]
  cip: ["51.0720", "26.1201"]
  study_fields: [Regulatory Affairs, Regulatory Science, Biotechnology]
  education: bachelor
  interests: CIE
  keywords: [fda, drugs, medical devices, rules]
  core: [Medical regulatory affairs, Clinical research, Good manufacturing practice, Quality management systems, Pharmacology, Health law, Technical writing, Biostatistics, Research ethics, Toxicology, Administrative law, Project management, General chemistry, Physiology]
- name: Environmental Compliance Inspector
  aliases: [environmental enforcement officer, environmental inspector, environmental compliance officer, environmental compliance manager]
  description: Inspects sites and permits to enforce pollution laws.
  soc: ["13-1041.01"]
  cip: ["03.0104", "03.0103"]
  study_fields: [Environmental Science, Environmental Studies]
  education: bachelor
  interests: CIR
  keywords: [pollution, environment, inspection, epa]
  core: [Environmental compliance, Environmental law, Environmental monitoring, Hazardous waste management, Water quality, Air quality, Environmental science, Environmental policy, Environmental impact assessment, Environmental site assessment, Toxicology, General chemistry, Technical writing, Statistics]
- name: Equal Opportunity Officer
  aliases: [eeo specialist, equal opportunity representative, civil rights investigator, title ix coordinator, eeo investigator, ada coordinator]
  description: Investigates discrimination complaints and enforces civil rights rules.
  soc: ["13-1041.03"]
  cip: ["52.1001", "22.0000", "44.0401"]
  study_fields: [Human Resource Management, Legal Studies, Public Administration]
  education: bachelor
  interests: SEC
  keywords: [civil rights, discrimination, fairness]
  core: [Employment discrimination law, Civil rights law, Employment law, Workplace investigations, Workplace diversity management, Disability law, Mediation, Human resource management, Race and ethnicity, Gender studies, Administrative law, Report writing, Statistics]
- name: Government Inspector
  aliases: [government property inspector, licensing investigator, regulatory investigator, licensing examiner]
  description: Checks that license holders and contractors follow government rules.
  soc: ["13-1041.04"]
  cip: ["44.0401", "43.0104"]
  study_fields: [Public Administration, Criminal Justice]
  education: associate
  interests: CER
  keywords: [government, inspection, rules]
  core: [Regulatory compliance, Administrative law, Investigative interviewing, Report writing, Government contracting, Auditing, Public administration, Criminal investigation, Evidence law, State and local government]
- name: Policy Analyst
  aliases: [public policy analyst, policy advisor, policy researcher, legislative analyst, policy associate, program evaluator, policy specialist]
  description: Studies public problems and compares what governments could do about them.
  soc: ["19-3094", "13-1111"]
  cip: ["44.0501", "45.1001", "45.0602"]
  study_fields: [Public Policy, Political Science, Economics]
  education: bachelor
  interests: IES
  keywords: [government, think tank, laws, research]
  core: [Policy analysis, Public policy, Program evaluation, Microeconomics, Cost-benefit analysis, Public finance, Statistics, Econometrics, Research methods, American government, Public administration, Social policy, Public budgeting, Legislative process, State and local government, Ethics, Macroeconomics]
- name: Public Administrator
  aliases: [city manager, county administrator, town manager, government program manager, administrative analyst, city administrator]
  description: Runs the services, staff and budget of a government or one of its agencies.
  soc: ["11-1021", "11-1011"]
  cip: ["44.0401"]
  study_fields: [Public Administration, Political Science, Public Affairs]
  education: bachelor
  interests: ECS
  keywords: [government, city hall, public service]
  core: [Public administration, Public budgeting, Public personnel administration, State and local government, Public policy, Program evaluation, Administrative law, Organizational behavior, Policy analysis, Public service ethics, Nonprofit management, Urban planning, American government, Research methods, Statistics, Microeconomics]
- name: Legislator
  aliases: [politician, senator, city council member, legislative aide, legislative assistant, legislative director, mayor]
  description: Writes and votes on laws as an elected official, often after working on a lawmaker's staff.
  soc: ["11-1031"]
  cip: ["45.1001", "45.1002", "44.0501"]
  study_fields: [Political Science, Public Policy, Government]
  education: bachelor
  interests: ES
  keywords: [politics, congress, elections, laws, run for office, president]
  core: [Legislative process, American government, Public policy, State and local government, Elections and voting, Constitutional law, Public budgeting, Public speaking, Political communication, Public opinion, Political theory, Policy analysis, Argumentation and debate, Macroeconomics]
- name: Government Affairs Specialist
  aliases: [lobbyist, government relations manager, government affairs manager, public policy manager, political consultant, political campaign manager, political organizer]
  description: Persuades officials and voters on behalf of a cause, candidate or company.
  soc: ["27-3031", "11-2032"]
  cip: ["45.1001", "09.0904", "44.0501"]
  study_fields: [Political Science, Public Policy, Political Communication]
  education: bachelor
  interests: ESA
  keywords: [politics, campaigns, advocacy, elections]
  core: [Government relations, Legislative process, Political campaign management, Political communication, Public opinion, Elections and voting, Public policy, American government, Public relations, Persuasion, State and local government, Administrative law, Policy analysis, Negotiation, Research methods]
- name: Foreign Service Officer
  aliases: [diplomat, foreign affairs officer, international relations specialist, foreign policy analyst, international development specialist]
  description: Represents a country abroad or analyzes its dealings with others.
  soc: ["19-3094"]
  cip: ["45.0901", "30.2001", "45.1001"]
  study_fields: [International Relations, International Studies, Political Science]
  education: bachelor
  interests: ESI
  keywords: [embassy, travel, united nations, world affairs, international relations, diplomacy]
  core: [International relations, Foreign policy, Comparative politics, International organizations, International law, International security, International political economy, International development, International economics, Human rights, World history, Negotiation, Intercultural communication, American government, Macroeconomics, Research methods]
- name: Coroner
  aliases: [deputy coroner, medicolegal death investigator, death investigator, coroner investigator]
  description: Investigates sudden or unexplained deaths and certifies their cause.
  soc: ["13-1041.06"]
  cip: ["43.0406", "43.0104"]
  study_fields: [Forensic Science, Criminal Justice]
  education: bachelor
  interests: ICR
  keywords: [death investigation, autopsy, forensics, autopsies]
  core: [Forensic pathology, Forensic science, Crime scene investigation, Criminal investigation, Anatomy, Physiology, Toxicology, Medical terminology, Forensic anthropology, Evidence law, Pathology, Investigative interviewing, Incident report writing, Grief counseling]
