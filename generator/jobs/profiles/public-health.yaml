field: Public health and health administration
origin: model-written
careers:
- name: Health Care Administrator
  aliases: [healthcare administrator, hospital administrator, medical and health services manager, health services manager, healthcare manager, practice manager, practice administrator, clinic manager, clinic administrator, healthcare operations manager]
  description: Manages the staff, budget and operations of a hospital, clinic or department.
  soc: ["11-9111"]
  cip: ["51.0701", "51.0702"]
  study_fields: [Health Care Administration, Healthcare Management, Health Services Administration]
  education: bachelor
  interests: ECS
  keywords: [hospital, business of health care, leadership]
  core: [Health care administration, Health care systems, Health care finance, Health law, Health care quality improvement, Health policy, Health economics, Health informatics, Human resource management, Health care reimbursement, Strategic management, Organizational behavior, Medical ethics, Epidemiology, Financial accounting, Statistics, Medical terminology]
- name: Nursing Home Administrator
  aliases: [long-term care administrator, assisted living administrator, lnha, skilled nursing facility administrator, senior living executive director]
  description: Runs a nursing home or assisted living community.
  soc: ["11-9111"]
  cip: ["51.0718", "51.0701"]
  study_fields: [Long-Term Care Administration, Health Care Administration, Gerontology]
  education: bachelor
  license: nursing home administrator license
  interests: ESC
  keywords: [seniors, elderly, assisted living]
  core: [Long-term care administration, Gerontology, Health care compliance, Health care finance, Health care administration, Human resource management, Health care reimbursement, Health law, Health care quality improvement, Aging services, Health care systems, Adult development and aging, Financial accounting, Medical terminology]
- name: Epidemiologist
  aliases: [infectious disease epidemiologist, field epidemiologist, epidemiology analyst, infection preventionist, disease detective]
  description: Studies who gets sick and why, and investigates outbreaks.
  soc: ["19-1041"]
  cip: ["26.1309", "51.2201"]
  study_fields: [Epidemiology, Public Health]
  education: master
  degree: Master of Public Health (MPH)
  interests: ISC
  keywords: [disease, outbreaks, pandemics, data]
  core: [Epidemiology, Epidemiologic study design, Biostatistics, Infectious disease epidemiology, Chronic disease prevention, Disease surveillance, Regression analysis, Statistical computing, Social epidemiology, Environmental health, Public health, Health behavior, Health policy, Global health, Research ethics, Microbiology]
- name: Public Health Specialist
  aliases: [public health analyst, public health advisor, public health program coordinator, public health officer, global health specialist, disease intervention specialist, population health specialist]
  description: Plans, runs and evaluates programs that protect a population's health.
  soc: ["21-1091"]
  cip: ["51.2201", "51.2210", "51.2211"]
  study_fields: [Public Health, Global Health, Health Sciences]
  education: bachelor
  interests: SIE
  keywords: [prevention, community, global health, government]
  core: [Public health, Epidemiology, Biostatistics, Health policy, Environmental health, Global health, Health behavior, Health program planning, Health equity, Health care systems, Program evaluation, Health communication, Infectious disease epidemiology, Research methods, Public health preparedness, Human biology]
- name: Health Educator
  aliases: [health education specialist, community health educator, health promotion specialist, wellness coordinator, health coach, wellness coach, prevention specialist]
  description: Teaches people and communities how to stay healthy.
  soc: ["21-1091"]
  cip: ["51.2207", "51.2208", "51.0001"]
  study_fields: [Health Education, Health Promotion, Community Health, Public Health]
  education: bachelor
  interests: SEA
  keywords: [wellness, prevention, teaching, community]
  core: [Health promotion, Health behavior, Health program planning, Health communication, Community health assessment, Program evaluation, Personal health, Public health, Epidemiology, Health equity, Nutrition, Human sexuality, Drugs and behavior, Environmental health, Biostatistics, Anatomy and physiology]
- name: Community Health Worker
  aliases: [chw, promotora, community health advocate, community health representative, health outreach worker, community health navigator]
  description: Connects neighbors with health care and social services.
  soc: ["21-1094"]
  cip: ["51.1504", "51.2208"]
  study_fields: [Community Health Worker, Community Health, Public Health]
  education: certificate
  interests: SEC
  keywords: [outreach, community, helping people]
  core: [Community health outreach, Health promotion, Public health, Health equity, Case management, Motivational interviewing, Community resource referral, Chronic disease management, Health communication, Personal health]
- name: Medical Coder
  aliases: [medical coding specialist, certified professional coder, inpatient coder, outpatient coder, certified coder, medical biller and coder, coding auditor, risk adjustment coder]
  description: Turns patient records into the diagnosis and procedure codes used for payment.
  soc: ["29-2072"]
  cip: ["51.0713", "51.0707"]
  study_fields: [Medical Coding, Medical Billing and Coding, Health Information Technology]
  education: certificate
  interests: CI
  keywords: [billing and coding, records, insurance, work from home]
  core: [Diagnosis coding, Procedure coding, Advanced medical coding, Medical coding, Health care reimbursement, Medical terminology, Anatomy and physiology, Pathophysiology, Pharmacology, Health information management, Electronic health records, Legal aspects of health information]
- name: Medical Biller
  aliases: [medical billing specialist, medical billing clerk, patient account representative, revenue cycle specialist, medical claims specialist, insurance verification specialist, prior authorization specialist]
  description: Files insurance claims and follows up on payment for care.
  soc: ["43-3021", "43-6013"]
  cip: ["51.0714", "51.0713"]
  study_fields: [Medical Billing, Medical Billing and Coding, Medical Office Administration]
  education: certificate
  interests: CE
  keywords: [insurance, claims, office, work from home]
  core: [Medical billing, Health care reimbursement, Revenue cycle management, Medical office administration, Procedure coding, Diagnosis coding, Medical terminology, Electronic health records, Insurance verification, Medical ethics]
- name: Health Information Technician
  aliases: [medical records specialist, medical records technician, medical records clerk, health information specialist, rhit, health information technologist, medical registrar, cancer registrar, release of information specialist]
  description: Keeps patient records complete, accurate and private.
  soc: ["29-2072", "29-9021"]
  cip: ["51.0707", "51.0721"]
  study_fields: [Health Information Technology, Health Information Management]
  education: associate
  interests: CIS
  keywords: [medical records, data, hospital, privacy]
  core: [Health information management, Health record content, Legal aspects of health information, Electronic health records, Health care statistics, Diagnosis coding, Procedure coding, Health care reimbursement, Health care quality improvement, Health care systems, Medical terminology, Anatomy and physiology, Pathophysiology, Pharmacology]
- name: Health Information Manager
  aliases: [health information administrator, rhia, him director, medical records manager, health information management director, clinical documentation specialist]
  description: Directs how a health care organization governs, codes and protects patient data.
  soc: ["11-9111", "29-9021"]
  cip: ["51.0706"]
  study_fields: [Health Information Management, Health Information Administration]
  education: bachelor
  interests: CEI
  keywords: [medical records, privacy, data, hospital]
  core: [Health information management, Legal aspects of health information, Revenue cycle management, Health informatics, Health care analytics, Health care administration, Health care quality improvement, Health care compliance, Health record content, Medical coding, Health care statistics, Health care finance, Databases, Medical terminology, Anatomy and physiology, Pathophysiology]
- name: Health Informatics Specialist
  aliases: [clinical informatics specialist, clinical informaticist, health informatics analyst, clinical systems analyst, ehr analyst, epic analyst, clinical applications analyst, nurse informaticist, informatics nurse]
  description: Configures and improves the information systems that clinicians use.
  soc: ["15-1211.01", "29-9021"]
  cip: ["51.2706", "51.0706"]
  study_fields: [Health Informatics, Health Information Management, Biomedical Informatics]
  education: bachelor
  interests: ICS
  keywords: [health technology, data, hospital, software]
  core: [Health informatics, Electronic health records, Health data standards, Health care analytics, Clinical decision support, Databases, Systems analysis and design, Health care systems, Legal aspects of health information, Health care quality improvement, Project management, Cybersecurity, Statistics, Medical terminology]
- name: Medical Office Assistant
  aliases: [medical secretary, medical receptionist, medical administrative assistant, medical office specialist, medical scheduler, patient service representative, patient access representative, patient registrar, health unit coordinator, dental receptionist]
  description: Schedules patients and handles records and insurance at a medical front desk.
  soc: ["43-6013"]
  cip: ["51.0716", "51.0710", "51.0712", "51.0705"]
  study_fields: [Medical Office Administration, Medical Administrative Assistant]
  education: certificate
  interests: CSE
  keywords: [front desk, doctor's office, scheduling]
  core: [Medical office administration, Medical terminology, Electronic health records, Medical billing, Medical ethics, Medical coding, Keyboarding, Word processing, Business communication, Customer service, Records management, Anatomy and physiology]
- name: Patient Advocate
  aliases: [patient representative, patient navigator, patient liaison, patient relations specialist, patient experience specialist, patient care coordinator]
  description: Helps patients understand their care, rights and bills.
  soc: ["29-2099.08"]
  cip: ["51.1504", "51.0701"]
  study_fields: [Health Navigation, Health Sciences, Human Services]
  education: associate
  interests: SEC
  keywords: [hospital, helping people, insurance]
  core: [Patient navigation, Patient advocacy, Health care systems, Health communication, Health care reimbursement, Case management, Medical ethics, Patient experience, Health equity, Chronic disease management, Medical terminology, Electronic health records]
- name: Medical Transcriptionist
  aliases: [medical scribe, healthcare documentation specialist, clinical scribe, medical transcription editor]
  description: Writes and edits clinical notes from dictation or during visits.
  soc: ["31-9094"]
  cip: ["51.0708"]
  study_fields: [Medical Transcription, Medical Scribe, Medical Office Administration]
  education: certificate
  interests: CR
  keywords: [typing, notes, work from home]
  core: [Medical transcription, Medical terminology, Medical scribing, Keyboarding, Anatomy and physiology, Pathophysiology, Pharmacology, Electronic health records, Word processing, Medical ethics]
