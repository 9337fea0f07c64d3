field: Public health and health administration
origin: model-written
skills:
- name: Public health
  description: Protecting and improving the health of populations.
  aliases: [population health, community health]
  roles: [public health analyst, community health worker]
- name: Epidemiology
  description: The patterns and causes of disease in populations.
  aliases: [epidemiological, epidemiologic]
  roles: [epidemiologist]
  broader: [Public health]
  requires: [Statistics]
- name: Disease surveillance
  description: Tracking cases and investigating outbreaks.
  aliases: [outbreak investigation, public health surveillance, disease outbreaks, disease control]
  broader: [Epidemiology]
  requires: [Epidemiology]
- name: Health promotion
  description: Helping people adopt healthier lives.
  aliases: [health education, disease prevention, preventive health, wellness promotion, health promotion programs, preventive medicine]
  roles: [health educator]
  broader: [Public health]
- name: Health behavior
  description: Why people act in healthy or risky ways.
  aliases: [health behavior change, health behavior theory, theories of health behavior, social and behavioral aspects of health]
  broader: [Health promotion]
  requires: [Psychology]
- name: Health communication
  description: Making health information clear and persuasive.
  aliases: [health literacy, health campaigns]
  broader: [Health promotion]
- name: Personal health
  description: Everyday choices that keep a person well.
  aliases: [lifetime wellness, personal and community health]
  in_context: [personal wellness]
  broader: [Health promotion]
- name: Health screening
  description: Checking well people for early signs of disease.
  aliases: [cancer screening, vision screening, preventive screenings, biometric screening]
  in_context: [Health screening]
  broader: [Health promotion]
  requires: [Vital signs]
- name: Community health assessment
  description: Measuring local needs and planning health programs.
  aliases: [community needs assessment, health needs assessment]
  broader: [Public health]
  requires: [Epidemiology]
- name: Health equity
  description: Why health differs between groups and how to close gaps.
  aliases: [health disparities, social determinants of health, health inequalities, health inequities, SDOH]
  broader: [Public health]
- name: Global health
  description: Health problems and systems across countries.
  aliases: [international health, global public health, tropical medicine]
  broader: [Public health]
- name: Maternal and child health
  description: The health of mothers, infants and families.
  aliases: [maternal health, family planning services, infant mortality]
  broader: [Public health]
- name: Environmental health
  description: How air, water and surroundings affect health.
  aliases: [environmental exposures]
  roles: [environmental health specialist, health inspector, sanitarian]
  broader: [Public health]
  requires: [Biology]
- name: Health policy
  description: How laws and governments shape health care.
  aliases: [health care policy, healthcare policy, health care reform, Affordable Care Act, healthcare reform]
  roles: [health policy analyst]
  broader: [Public health]
- name: Health services research
  description: Studying the cost, quality and results of care.
  aliases: [outcomes research, comparative effectiveness, HEOR, health technology assessment]
  broader: [Public health]
  requires: [Epidemiology]
- name: Health care administration
  description: Running hospitals, clinics and health services.
  aliases: [healthcare administration, healthcare management, health care management, hospital administration, health administration, healthcare operations, health services administration, hospital operations, clinic operations, medical practice management]
  roles: [healthcare administrator, hospital administrator, practice manager, clinic manager, health services manager, clinical manager]
- name: Health care systems
  description: How care is organized, delivered and paid for.
  aliases: [health care delivery systems, healthcare delivery systems, U.S. health care system, US healthcare system, comparative health systems]
  in_context: [Health care systems, health care delivery, healthcare delivery]
  broader: [Health care administration]
- name: Health care reimbursement
  description: How insurers and governments pay for care.
  aliases: [healthcare reimbursement, health care financing, reimbursement methodologies, health insurance and reimbursement]
  broader: [Health care administration]
  requires: [Health care systems]
- name: Health care quality improvement
  description: Measuring and raising the standard of care.
  aliases: [clinical quality, healthcare quality, health care quality, HEDIS, core measures, HCAHPS, QAPI, nurse-sensitive indicators, clinical quality improvement, quality management in health care, healthcare quality management]
  broader: [Health care administration]
- name: Patient experience
  description: Improving how patients feel about their care.
  aliases: [patient satisfaction, patient relations, patient engagement]
  broader: [Health care quality improvement]
- name: Health care compliance
  description: Meeting the laws and accreditation rules for providers.
  aliases: [healthcare compliance, healthcare regulations, CMS regulations, CMS guidelines, health care regulations, EMTALA]
  broader: [Health care administration]
  requires: [Health care systems]
- name: Patient privacy
  description: Keeping health information confidential as the law requires.
  aliases: [HIPAA, patient confidentiality, protected health information, confidentiality of patient]
  in_context: [PHI]
  broader: [Health care compliance]
- name: Provider credentialing
  description: Verifying clinicians' qualifications and enrolling them with payers.
  aliases: [medical credentialing, provider enrollment, medical staff privileging]
  roles: [credentialing specialist]
  broader: [Health care administration]
- name: Medical office administration
  description: Running the front desk of a medical practice.
  aliases: [patient registration, patient scheduling, patient intake, medical office procedures, patient check-in, patient access, patient appointments, administrative medical assisting, medical office management, medical front office, medical administrative procedures]
  roles: [medical receptionist, medical secretary, medical office assistant, patient access representative, patient coordinator]
  broader: [Health care administration]
- name: Insurance verification
  description: Confirming coverage and getting approval for care.
  aliases: [prior authorization, preauthorization, pre-authorization, precertification, verify insurance, insurance eligibility, insurance authorizations]
  broader: [Medical office administration]
- name: Medical billing
  description: Preparing and following up claims for care.
  aliases: [healthcare billing, medical claims, CMS-1500, UB-04, insurance billing, patient billing, medical insurance billing, medical insurance and billing, health insurance billing]
  roles: [medical biller]
  broader: [Health care administration]
  requires: [Medical terminology]
- name: Medical coding
  description: Translating diagnoses and procedures into standard codes.
  aliases: [clinical coding, DRG]
  in_context: [CPT, ICD]
  roles: [medical coder]
  broader: [Health information management]
  requires: [Medical terminology, Anatomy]
- name: Health information management
  description: Keeping patient records accurate, complete and available.
  aliases: [health records, health information technology]
  in_context: [medical records, patient records]
  roles: [medical records technician, health information technician, medical records specialist]
  broader: [Health care administration]
  requires: [Medical terminology]
- name: Medical transcription
  description: Turning clinicians' speech into written records.
  aliases: [medical dictation, healthcare documentation editing, medical editing]
  roles: [medical scribe, medical transcriptionist]
  broader: [Health information management]
  requires: [Medical terminology]
- name: Electronic health records
  description: Using software that holds patients' charts.
  aliases: [EHR, electronic medical records, EHRs, EMRs, electronic charting, computerized charting]
  in_context: [EMR]
  broader: [Health information management]
- name: Epic
  description: A widely used hospital records system.
  kind: tool
  aliases: [Epic EMR, Epic EHR, Epic Systems, EpicCare, Epic Clarity, MyChart]
  in_context: [Epic, EPIC]
  broader: [Electronic health records]
- name: Health informatics
  description: Using data and computing to improve care.
  aliases: [clinical informatics, medical informatics, biomedical informatics, healthcare informatics, health information systems, healthcare IT, health IT, digital health]
  roles: [clinical informaticist]
  broader: [Health care administration]
  requires: [Electronic health records]
- name: Health data standards
  description: Formats for exchanging clinical information.
  kind: tool
  aliases: [HL7, FHIR, DICOM, SNOMED, LOINC, health information exchange]
  broader: [Health informatics]
- name: Health care analytics
  description: Analyzing clinical and claims data.
  aliases: [healthcare analytics, healthcare data, health care data]
  in_context: [health data, clinical data]
  roles: [healthcare data analyst]
  broader: [Health informatics]
  requires: [Data analysis]
- name: Nutrition
  description: How food nourishes the body and affects health.
  aliases: [human nutrition, nutritional science, nutrition science, dietary guidelines]
  roles: [nutritionist, dietitian]
- name: Medical nutrition therapy
  description: Treating disease through diet.
  aliases: [clinical nutrition, dietetics, therapeutic diets, diet therapy, nutrition support, nutrition therapy]
  roles: [dietitian, dietetic technician]
  broader: [Nutrition]
  requires: [Nutrition, Physiology]
- name: Nutrition assessment
  description: Judging a person's diet and nutritional state.
  aliases: [nutritional assessment, dietary assessment, nutritional status, dietary analysis]
  broader: [Nutrition]
  requires: [Nutrition]
- name: Nutrition counseling
  description: Helping people change how they eat.
  aliases: [nutrition education, dietary counseling, nutritional counseling]
  in_context: [Nutrition counseling, weight management]
  broader: [Nutrition]
  requires: [Nutrition]
- name: Community nutrition
  description: Improving diet and food access for populations.
  aliases: [public health nutrition, WIC]
  broader: [Nutrition]
  requires: [Nutrition]
- name: Sports nutrition
  description: Eating for training and athletic performance.
  aliases: [exercise nutrition, performance nutrition]
  broader: [Nutrition]
  requires: [Nutrition]
- name: Epidemiologic study design
  description: Planning cohort and case-control studies.
  aliases: [case-control studies, cohort studies, epidemiologic methods, epidemiological methods, measures of association]
  broader: [Epidemiology]
  requires: [Epidemiology]
- name: Infectious disease epidemiology
  description: How epidemics start, spread and are controlled.
  aliases: [disease transmission, epidemic modeling, infectious disease modeling, emerging infectious diseases, communicable disease control]
  in_context: [epidemics]
  broader: [Epidemiology]
  requires: [Epidemiology]
- name: Chronic disease prevention
  description: Reducing heart disease, cancer and diabetes in populations.
  aliases: [chronic disease epidemiology, noncommunicable diseases, cancer prevention, cancer epidemiology]
  broader: [Public health]
  requires: [Epidemiology]
- name: Injury and violence prevention
  description: Reducing accidents and violence through public health.
  aliases: [violence prevention, injury epidemiology]
  broader: [Public health]
- name: Immunization programs
  description: Organizing vaccination for whole communities.
  aliases: [vaccination programs, vaccine hesitancy, immunization schedules, vaccination campaigns]
  broader: [Public health]
- name: Sexual and reproductive health
  description: Contraception, pregnancy and sexually transmitted infection.
  aliases: [sexual health, HIV prevention, sexually transmitted infections]
  in_context: [reproductive health, contraception]
  broader: [Public health]
- name: Public health preparedness
  description: Readying health systems for outbreaks and disasters.
  aliases: [pandemic preparedness, biosecurity, bioterrorism, public health emergencies]
  broader: [Public health]
  requires: [Public health]
- name: Health program planning
  description: Designing and evaluating community health interventions.
  aliases: [public health interventions, health interventions, health program evaluation, health promotion planning, planning health promotion programs, health education program planning]
  broader: [Public health]
  requires: [Health promotion]
- name: Community health outreach
  description: Bringing health services to underserved people.
  aliases: [health outreach, health fairs, promotores, community-based participatory research, community health work]
  roles: [community health worker, community health advocate]
  broader: [Public health]
- name: Rural health
  description: Delivering care in remote communities.
  aliases: [rural health care, rural healthcare, rural medicine]
  broader: [Public health]
- name: Worksite health promotion
  description: Designing health promotion for employees.
  aliases: [worksite wellness, workplace health promotion]
  roles: [wellness coordinator]
  broader: [Health promotion]
  requires: [Health promotion]
- name: Health risk assessment
  description: Estimating harm from chemical and other exposures.
  aliases: [exposure assessment, human health risk, environmental risk assessment, environmental epidemiology]
  broader: [Environmental health]
  requires: [Toxicology, Statistics]
- name: Water, sanitation and hygiene
  description: Preventing disease through clean water and toilets.
  aliases: [water and sanitation, waterborne diseases, environmental sanitation]
  broader: [Environmental health]
- name: Public health inspection
  description: Inspecting restaurants, pools and housing for health risks.
  aliases: [restaurant inspections, food inspection, sanitation inspections]
  roles: [health inspector, food inspector]
  broader: [Environmental health]
  requires: [Microbiology]
- name: Population health management
  description: Improving outcomes for a defined group of patients.
  aliases: [care gaps, risk stratification, accountable care]
  broader: [Health care administration]
  requires: [Health care systems]
- name: Medicare and Medicaid
  description: The US public health insurance programs and their rules.
  aliases: [Medi-Cal, Medicare Advantage]
  in_context: [Medicare, Medicaid]
  broader: [Health care reimbursement]
  requires: [Health care systems]
- name: Managed care
  description: Insurance plans that control the use and cost of care.
  aliases: [value-based care, payer contracting, capitation]
  broader: [Health care reimbursement]
  requires: [Health care systems]
- name: Revenue cycle management
  description: Managing payment from registration to final collection.
  aliases: [revenue cycle, denial management, charge capture, patient accounts, patient financial services]
  roles: [revenue cycle manager, revenue cycle analyst]
  broader: [Health care administration]
  requires: [Medical billing]
- name: Diagnosis coding
  description: Assigning standard codes to diseases and injuries.
  aliases: [ICD-10, ICD-9, diagnostic coding, ICD-10-CM, risk adjustment coding, ICD coding]
  broader: [Medical coding]
  requires: [Medical terminology, Anatomy]
- name: Procedure coding
  description: Assigning standard codes to medical services.
  aliases: [CPT coding, CPT codes, HCPCS, procedural coding, ICD-10-PCS, current procedural terminology]
  in_context: [CPT]
  broader: [Medical coding]
  requires: [Medical terminology, Anatomy]
- name: Clinical documentation improvement
  description: Reviewing charts so that they reflect the care given.
  aliases: [clinical documentation integrity, chart audits, chart review, medical record review, chart abstraction]
  broader: [Health information management]
  requires: [Medical coding]
- name: Hospital accreditation
  description: Preparing for surveys by accrediting bodies.
  aliases: [Joint Commission, JCAHO, TJC, survey readiness, NCQA, conditions of participation]
  broader: [Health care compliance]
  requires: [Health care systems]
- name: Clinical risk management
  description: Investigating and preventing harm and liability in care.
  aliases: [sentinel events, healthcare risk management, patient safety events]
  broader: [Health care quality improvement]
  requires: [Patient safety]
- name: Patient flow
  description: Managing beds and movement through a hospital.
  aliases: [bed management, patient throughput, patient placement]
  roles: [house supervisor]
  broader: [Health care administration]
- name: Long-term care administration
  description: Running nursing homes and assisted living.
  aliases: [nursing home administration, senior living management]
  roles: [nursing home administrator]
  broader: [Health care administration]
  requires: [Health care systems]
- name: Cerner
  description: Oracle's hospital records system.
  kind: tool
  aliases: [Oracle Health, PowerChart]
  broader: [Electronic health records]
- name: Meditech
  description: A records system used by many hospitals.
  kind: tool
  broader: [Electronic health records]
- name: Nutrient metabolism
  description: How the body uses carbohydrate, fat, protein and vitamins.
  aliases: [nutritional biochemistry, macronutrients, micronutrients, vitamins and minerals, advanced human nutrition, nutrition and metabolism, advanced nutrition]
  broader: [Nutrition]
  requires: [Nutrition, Biochemistry]
- name: Life cycle nutrition
  description: Dietary needs from pregnancy to old age.
  aliases: [child nutrition, maternal nutrition, infant nutrition, pediatric nutrition, lifespan nutrition, geriatric nutrition, nutrition through the life cycle, nutrition across the lifespan, life span nutrition]
  broader: [Nutrition]
  requires: [Nutrition]
- name: Food security
  description: Ensuring that everyone can get enough good food.
  aliases: [food insecurity, world hunger]
  in_context: [food access, malnutrition]
  broader: [Community nutrition]
- name: Health insurance claims
  description: Checking and paying claims for care.
  aliases: [medical claims processing, healthcare claims]
  broader: [Health care reimbursement]
- name: Risk adjustment
  description: Coding how ill a plan's members are, to set its payment.
  aliases: [HCC coding, hierarchical condition categories]
  in_context: [Risk adjustment]
  broader: [Medical coding]
- name: Clinical workflows
  description: Mapping and improving the steps of care.
  aliases: [clinical workflow analysis]
  broader: [Health informatics]
- name: Clinical decision support
  description: Software that prompts clinicians at the point of care.
  broader: [Health informatics]
- name: Cancer registry
  description: Recording cancer cases for research and reporting.
  aliases: [tumor registry]
  broader: [Health information management]
- name: Contact tracing
  description: Finding and advising people exposed to an infection.
  aliases: [case investigation and contact tracing]
  broader: [Disease surveillance]
- name: Vector control
  description: Controlling insects and rodents that spread disease.
  aliases: [mosquito control, vector-borne diseases]
  in_context: [Vector control]
  broader: [Environmental health]
- name: Tobacco control
  description: Reducing smoking in people and populations.
  aliases: [smoking cessation, tobacco cessation]
  broader: [Health promotion]
- name: Implementation science
  description: Getting proven practices into routine use.
  aliases: [dissemination and implementation]
  broader: [Health services research]
- name: Real-world evidence
  description: Learning about treatments from routine health data.
  aliases: [real-world data studies, pharmacoepidemiology]
  broader: [Epidemiology]
- name: eClinicalWorks
  description: A health record system for clinics.
  kind: tool
  broader: [Electronic health records]
- name: athenahealth
  description: A cloud health record and billing system.
  kind: tool
  aliases: [athenaOne]
  broader: [Electronic health records]
- name: Allscripts
  description: A family of health record systems.
  kind: tool
  aliases: [Veradigm]
  broader: [Electronic health records]
- name: PointClickCare
  description: A health record system for care homes.
  kind: tool
  aliases: [Point Click Care]
  broader: [Electronic health records]
- name: Health care finance
  description: Budgeting, cost analysis and capital decisions in health care organizations.
  aliases: [healthcare finance, healthcare financial management, health care financial management, financial management of health care organizations]
  broader: [Health care administration]
- name: Health care statistics
  description: Computing census, length of stay and other rates from health records and registries.
  aliases: [healthcare statistics, health data statistics, health statistics]
  broader: [Health information management]
- name: Health record content
  description: The structure, documentation standards and data sets of the patient record.
  aliases: [health data content and structure, health data management, health record systems]
  broader: [Health information management]
- name: Legal aspects of health information
  description: Consent, confidentiality, retention and disclosure of patient records.
  aliases: [health information law, legal aspects of health records, health information privacy and security, release of information]
  broader: [Health information management]
- name: Advanced medical coding
  description: Coding complex inpatient and outpatient cases with encoders and groupers.
  aliases: [inpatient coding, outpatient coding, advanced ICD coding, advanced CPT coding]
  broader: [Medical coding]
  requires: [Diagnosis coding, Procedure coding]
- name: Social epidemiology
  description: How class, race and neighborhood shape the distribution of disease.
  broader: [Epidemiology]
