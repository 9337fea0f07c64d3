field: Human resources
origin: model-written
skills:
- name: Human resource management
  description: Hiring, developing and keeping an organization's people.
  aliases: [HR management, personnel management, personnel administration, human capital management, HRM, HR practices, HR processes, HR operations, people operations, HR experience, human resources experience, HR administration]
  in_context: [human resources, HR]
  roles: [human resources manager, HR manager, HR generalist, human resources generalist, HR coordinator, human resources specialist, personnel analyst, HR assistant]
- name: Strategic human resources
  description: Aligning people practices with business goals.
  aliases: [HR strategy, people strategy, strategic HR, talent strategy]
  roles: [HR business partner, HR director]
  broader: [Human resource management]
  requires: [Human resource management]
- name: Workforce planning
  description: Forecasting the staff an organization will need.
  aliases: [headcount planning, manpower planning, workforce management, staffing plans, human resource planning]
  broader: [Strategic human resources]
  requires: [Human resource management]
- name: Recruiting
  description: Attracting and hiring suitable people.
  aliases: [full-cycle recruiting, full-cycle recruitment, recruitment strategies, recruiting strategies, recruiting experience, employee recruitment]
  in_context: [recruitment, talent acquisition, staffing, Recruiting]
  roles: [recruiter, talent acquisition specialist, recruiting coordinator]
  broader: [Human resource management]
  requires: [Human resource management]
- name: Candidate sourcing
  description: Searching out people who might fill a role.
  aliases: [sourcing candidates, source candidates, talent sourcing, Boolean search, passive candidates, talent pipeline, candidate pipeline]
  roles: [sourcer]
  broader: [Recruiting]
- name: Employee selection
  description: Screening and interviewing applicants fairly.
  aliases: [candidate screening, screening candidates, personnel selection, screen resumes, resume screening, screen candidates]
  broader: [Recruiting]
  requires: [Human resource management]
- name: Employer branding
  description: Making an organization attractive to applicants.
  aliases: [employer brand, recruitment marketing, employee value proposition]
  broader: [Recruiting]
  requires: [Recruiting]
- name: Applicant tracking systems
  description: Software that manages job applications.
  kind: tool
  aliases: [applicant tracking, iCIMS, Taleo]
  in_context: [ATS]
  broader: [Recruiting]
- name: Job analysis
  description: Describing and grading the work in a role.
  aliases: [job evaluation, position classification, job design, job architecture, writing job descriptions]
  broader: [Human resource management]
  requires: [Human resource management]
- name: Employee onboarding
  description: Settling new hires into their jobs.
  aliases: [new hire onboarding, new employee orientation, onboarding new employees, onboarding new hires]
  in_context: [onboarding]
  broader: [Human resource management]
- name: Training and development
  description: Building employees' skills for their work.
  aliases: [employee training, staff training, corporate training, staff development, human resource development, train staff, training staff, train employees, learning and development strategy, L&D programs, employee training and development]
  in_context: [L&D, learning and development, Training and development]
  roles: [training specialist, corporate trainer, training manager, training coordinator, training and development specialist, training and development manager, learning specialist]
  broader: [Human resource management]
  requires: [Human resource management]
- name: Training needs analysis
  description: Finding the gaps that training should fill.
  aliases: [training needs assessment, skills gap analysis, learning needs analysis, identify training needs]
  broader: [Training and development]
  requires: [Training and development]
- name: Training evaluation
  description: Measuring whether training changed performance.
  aliases: [Kirkpatrick, training effectiveness]
  broader: [Training and development]
  requires: [Training and development]
- name: Leadership development
  description: Preparing people to lead others.
  aliases: [management development]
  in_context: [Leadership development]
  broader: [Training and development]
- name: Talent management
  description: Growing and keeping people for key roles.
  aliases: [career pathing]
  in_context: [talent development]
  broader: [Human resource management]
  requires: [Human resource management]
- name: Performance management
  description: Setting goals and reviewing employees' work.
  aliases: [performance appraisal, employee evaluations, performance improvement plans, conduct performance reviews, employee performance, conducting performance reviews, employee performance evaluations, evaluate employee performance]
  broader: [Human resource management]
  requires: [Human resource management]
- name: Employee engagement
  description: Measuring and improving commitment at work.
  broader: [Human resource management]
  requires: [Human resource management]
- name: Compensation management
  description: Designing fair and competitive pay.
  aliases: [compensation analysis, salary administration, compensation strategy, compensation planning, compensation design, salary structures, compensation administration, wage and salary administration, compensation and reward systems, compensation and benefits management]
  roles: [compensation analyst, compensation manager, compensation and benefits manager]
  broader: [Human resource management]
  requires: [Human resource management]
- name: Benefits administration
  description: Running employees' health and retirement plans.
  aliases: [benefits management, employee benefits administration, administer benefits]
  in_context: [open enrollment, COBRA]
  roles: [benefits specialist, benefits administrator, benefits analyst]
  broader: [Human resource management]
  requires: [Human resource management]
- name: Leave administration
  description: Managing employees' protected and paid absences.
  aliases: [leave management, absence management]
  in_context: [FMLA, Family and Medical Leave Act]
  broader: [Benefits administration]
  requires: [Employment law]
- name: Workers' compensation administration
  description: Handling claims for injuries at work.
  aliases: [workers' compensation claims, workers' compensation law, return-to-work programs]
  roles: [workers' compensation analyst]
  broader: [Benefits administration]
- name: Employee relations
  description: Handling workplace concerns and conduct.
  roles: [employee relations specialist]
  broader: [Human resource management]
  requires: [Human resource management]
- name: Workplace investigations
  description: Looking into complaints about conduct at work.
  aliases: [employee investigations, harassment investigations, HR investigations]
  broader: [Employee relations]
  requires: [Employment law]
- name: Labor relations
  description: Dealing with unions and their agreements.
  aliases: [industrial relations, labor-management relations, union relations, labor and employment relations]
  roles: [labor relations specialist]
  broader: [Human resource management]
  requires: [Human resource management]
- name: Collective bargaining
  description: Negotiating terms between unions and employers.
  aliases: [union negotiations, labor negotiations]
  except: [collective bargaining agreement, collective bargaining unit]
  broader: [Labor relations]
  requires: [Labor relations]
- name: HR compliance
  description: Keeping employment practices within the law.
  aliases: [employment compliance]
  in_context: [wage and hour]
  broader: [Human resource management]
  requires: [Employment law]
- name: HR policies
  description: Writing and applying an employer's rules.
  aliases: [human resources policies, personnel policies, employee handbooks]
  broader: [Human resource management]
  requires: [Human resource management]
- name: Workplace diversity management
  description: Making hiring and advancement fair and inclusive.
  aliases: [managing diversity, diversity management, DEI strategy, DEI initiatives, diversity training, diversity recruiting]
  in_context: [inclusive leadership]
  broader: [Human resource management]
- name: People analytics
  description: Using workforce data to guide decisions.
  aliases: [HR analytics, workforce analytics, HR metrics, HR data, HR reporting]
  broader: [Human resource management]
  requires: [Human resource management, Data analysis]
- name: Human resources information systems
  description: Software that holds employee records.
  aliases: [HRIS, HRMS, HR systems, HCM]
  roles: [HRIS analyst]
  broader: [Human resource management]
  requires: [Human resource management]
- name: Workday
  description: Online software for personnel and finance.
  kind: tool
  aliases: [Workday HCM, Workday Financials]
  in_context: [Workday]
  broader: [Human resources information systems]
- name: Payroll software
  description: Systems that calculate pay and track hours.
  kind: tool
  aliases: [Paychex, Paylocity, Paycom, payroll systems, Dayforce]
  broader: [Human resources information systems]
- name: Timekeeping
  description: Recording employees' hours and attendance.
  aliases: [time and attendance, timesheets, timecards]
  broader: [Human resource management]
- name: International human resources
  description: Managing staff across countries.
  aliases: [global HR]
  broader: [Human resource management]
  requires: [Human resource management]
- name: Technical recruiting
  description: Hiring engineers and other technical staff.
  aliases: [IT recruiting, technical recruitment, engineering recruiting]
  roles: [technical recruiter]
  broader: [Recruiting]
  requires: [Recruiting]
- name: Campus recruiting
  description: Hiring students and new graduates.
  aliases: [university recruiting, college recruiting, campus recruitment]
  broader: [Recruiting]
- name: Executive search
  description: Finding candidates for senior posts.
  aliases: [executive recruiting, headhunting]
  broader: [Recruiting]
  requires: [Recruiting]
- name: Recruiting coordination
  description: Scheduling interviews and guiding applicants through hiring.
  aliases: [interview scheduling, scheduling interviews, candidate management, schedule interviews]
  roles: [recruiting coordinator]
  broader: [Recruiting]
- name: Employment testing
  description: Building valid tests for hiring and promotion.
  aliases: [assessment centers, selection tests]
  broader: [Employee selection]
  requires: [Job analysis]
- name: Contingent workforce management
  description: Managing temporary staff and contractors.
  aliases: [contingent workforce, temporary staffing, Fieldglass]
  broader: [Human resource management]
- name: Personnel records
  description: Keeping accurate, confidential employee files.
  aliases: [employee records, personnel files, employee files, HR records]
  roles: [HR assistant, personnel clerk, human resources assistant]
  broader: [Human resource management]
- name: Employee offboarding
  description: Handling resignations and dismissals properly.
  aliases: [offboarding, exit interviews, employee terminations, employee separations]
  broader: [Human resource management]
- name: Succession planning
  description: Preparing people to fill key posts.
  aliases: [talent reviews]
  broader: [Talent management]
  requires: [Performance management]
- name: Competency modeling
  description: Defining the abilities that roles require.
  aliases: [competency frameworks, competency models, career frameworks]
  broader: [Job analysis]
  requires: [Job analysis]
- name: Training program design
  description: Planning courses and materials for employees.
  aliases: [develop training, developing training, training design, training content, training curriculum, develop training programs, developing training programs]
  in_context: [training materials]
  broader: [Training and development]
  requires: [Training needs analysis]
- name: Training delivery
  description: Teaching adult learners in the workplace.
  aliases: [deliver training, delivering training, conduct training, conducting training, train-the-trainer, facilitate training, instructor-led training]
  roles: [corporate trainer, technical trainer, learning facilitator]
  broader: [Training and development]
- name: Executive coaching
  description: Guiding leaders through one-to-one development.
  aliases: [leadership coaching]
  roles: [executive coach]
  broader: [Leadership development]
  requires: [Employee coaching]
- name: Employee retention
  description: Understanding and reducing staff turnover.
  aliases: [employee turnover, staff retention, talent retention]
  broader: [Employee engagement]
  requires: [Human resource management]
- name: Salary benchmarking
  description: Comparing pay with the market.
  aliases: [salary surveys, compensation benchmarking, compensation surveys, pay equity analysis]
  broader: [Compensation management]
  requires: [Compensation management]
- name: Incentive plan design
  description: Linking bonuses and shares to performance.
  aliases: [executive compensation, incentive design, variable pay design]
  broader: [Compensation management]
  requires: [Compensation management]
- name: Retirement plan administration
  description: Running pension and savings plans for staff.
  aliases: [pension administration, ERISA, 401(k) administration]
  broader: [Benefits administration]
  requires: [Benefits administration]
- name: Grievance handling
  description: Resolving employees' formal complaints.
  aliases: [grievance procedures, employee grievances, grievance arbitration, grievance process]
  broader: [Labor relations]
  requires: [Labor relations]
- name: Employee discipline
  description: Correcting misconduct fairly and consistently.
  aliases: [progressive discipline, disciplinary procedures, corrective counseling]
  broader: [Employee relations]
- name: ADP
  description: Payroll and personnel software for employers.
  kind: tool
  aliases: [ADP Workforce Now, ADP payroll]
  in_context: [ADP]
  broader: [Payroll software]
- name: UKG
  description: Software for timekeeping and personnel records.
  kind: tool
  aliases: [Kronos, UltiPro]
  broader: [Human resources information systems]
- name: SAP SuccessFactors
  description: SAP's online personnel software.
  kind: tool
  aliases: [SuccessFactors]
  broader: [Human resources information systems]
- name: BambooHR
  description: Personnel software for smaller employers.
  kind: tool
  broader: [Human resources information systems]
- name: LinkedIn Recruiter
  description: LinkedIn's tool for finding candidates.
  kind: tool
  broader: [Candidate sourcing]
- name: Structured interviewing
  description: Asking every candidate job-related, scored questions.
  aliases: [behavioral interviewing, competency-based interviewing, interviewing candidates, interview candidates]
  broader: [Employee selection]
- name: Employee surveys
  description: Asking staff how work is going.
  aliases: [engagement surveys, employee listening, pulse surveys]
  broader: [Employee engagement]
  requires: [Survey research]
- name: Wage and hour compliance
  description: Applying rules on pay, overtime and breaks.
  aliases: [FLSA compliance, wage and hour laws]
  broader: [HR compliance]
  requires: [Employment law]
- name: Equal employment opportunity compliance
  description: Applying the laws against discrimination in hiring and managing.
  aliases: [EEO compliance, EEO responsibilities, equal employment opportunity responsibilities, affirmative action plans, OFCCP]
  roles: [equal opportunity officer, EEO specialist]
  broader: [HR compliance]
- name: Candidate experience
  description: Making hiring clear and courteous for applicants.
  except: [recommended candidate experience]
  broader: [Recruiting]
- name: Employment eligibility verification
  description: Checking that a new hire may lawfully work.
  aliases: [I-9 verification, Form I-9, I-9 compliance]
  broader: [HR compliance]
- name: Global mobility
  description: Moving staff between countries.
  aliases: [expatriate management]
  broader: [International human resources]
- name: HR business partnering
  description: Advising a unit's leaders on their people.
  aliases: [HRBP]
  roles: [HR business partner]
  broader: [Strategic human resources]
- name: Employee recognition
  description: Thanking and rewarding good work.
  aliases: [recognition programs]
  broader: [Employee engagement]
- name: Staffing and selection
  description: Planning, recruiting, testing and interviewing to choose employees validly and lawfully.
  aliases: [recruitment and selection, staffing organizations, strategic staffing, employee staffing, recruiting and staffing]
  broader: [Human resource management]
- name: Labor history
  description: The history of workers, unions and the labor movement.
  aliases: [American labor history, history of the labor movement, working-class history]
  broader: [Labor relations]
