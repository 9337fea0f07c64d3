field: Accounting and finance
origin: model-written
careers:
- name: Accountant
  aliases: [staff accountant, cpa, certified public accountant, general ledger accountant, public accountant, accounting associate, accounting analyst, financial reporting analyst, accounting manager]
  description: Prepares and checks the financial records and reports of an organization.
  soc: ["13-2011"]
  cip: ["52.0301", "52.0304", "52.0305"]
  study_fields: [Accounting, Accountancy]
  education: bachelor
  license: certified public accountant (CPA) license to sign audit reports
  interests: CEI
  keywords: [money, numbers, taxes, business]
  core: [Intermediate accounting, Financial accounting, Managerial accounting, Cost accounting, Auditing, Individual taxation, Accounting information systems, Advanced accounting, Corporate taxation, Governmental accounting, Accounting analytics, Business law, Accounting ethics, Microeconomics, Business statistics, Management principles, Marketing principles, Corporate finance, Macroeconomics, Information systems]
- name: Auditor
  aliases: [external auditor, audit associate, assurance associate, financial auditor, staff auditor, audit manager]
  description: Tests whether an organization's financial statements are fair and gives an independent opinion.
  soc: ["13-2011"]
  cip: ["52.0303", "52.0301"]
  study_fields: [Accounting, Auditing]
  education: bachelor
  license: certified public accountant (CPA) license to sign audit reports
  interests: CEI
  keywords: [big four, numbers, checking records, business]
  core: [Auditing, Advanced auditing, Intermediate accounting, Accounting information systems, Accounting analytics, Accounting ethics, Advanced accounting, Forensic accounting, Governmental accounting, Financial accounting, Cost accounting, Individual taxation, Business law, Microeconomics, Business statistics, Managerial accounting, Management principles, Marketing principles, Corporate finance, Macroeconomics]
- name: Internal Auditor
  aliases: [internal audit analyst, internal audit manager, internal controls analyst, sox analyst, compliance auditor, performance auditor]
  description: Reviews an organization's controls and operations from within and recommends fixes.
  soc: ["13-2011"]
  cip: ["52.0303", "52.0301"]
  study_fields: [Accounting, Auditing]
  education: bachelor
  interests: CIE
  keywords: [controls, risk, checking records]
  core: [Internal auditing, Internal controls, Auditing, Accounting information systems, Enterprise risk management, Forensic accounting, Accounting analytics, Corporate governance, Intermediate accounting, Cost accounting, Accounting ethics, Financial accounting, Microeconomics, Business statistics, Managerial accounting, Management principles, Marketing principles, Corporate finance, Business law, Macroeconomics]
- name: Tax Accountant
  aliases: [tax associate, tax analyst, tax manager, tax consultant, tax advisor, tax specialist, tax director]
  description: Works out the taxes that people and businesses owe and plans how to lower them legally.
  soc: ["13-2011"]
  cip: ["52.1601", "52.0301"]
  study_fields: [Accounting, Taxation]
  education: bachelor
  interests: CEI
  keywords: [taxes, money, irs, numbers]
  core: [Individual taxation, Corporate taxation, Tax research, Partnership taxation, Tax planning, Estate and gift taxation, Intermediate accounting, Financial accounting, Business law, Accounting information systems, Auditing, Cost accounting, Accounting ethics, Microeconomics, Business statistics, Managerial accounting, Management principles, Marketing principles, Corporate finance, Macroeconomics]
- name: Cost Accountant
  aliases: [management accountant, managerial accountant, plant accountant, cost analyst, inventory accountant, cost accounting manager]
  description: Works out what products and operations cost so that managers can price and budget.
  soc: ["13-2011"]
  cip: ["52.0301", "52.0305"]
  study_fields: [Accounting, Managerial Accounting]
  education: bachelor
  interests: CEI
  keywords: [costs, budgets, factories, numbers]
  core: [Cost accounting, Managerial accounting, Management control systems, Budgeting, Accounting analytics, Accounting information systems, Intermediate accounting, Operations management, Corporate finance, Spreadsheet modeling, Financial statement analysis, Auditing, Financial accounting, Microeconomics, Business statistics, Management principles, Marketing principles, Business law, Macroeconomics, Information systems]
- name: Forensic Accountant
  aliases: [fraud examiner, certified fraud examiner, forensic auditor, fraud investigator, financial investigator]
  description: Traces money through records to prove fraud or measure losses for a court.
  soc: ["13-2099.04", "13-2011"]
  cip: ["43.0406", "52.0301", "52.0303"]
  study_fields: [Accounting, Forensic Accounting]
  education: bachelor
  interests: CIE
  keywords: [fraud, white collar crime, investigation, money]
  core: [Forensic accounting, Auditing, Organized and white-collar crime, Internal controls, Accounting analytics, Financial statement analysis, Investigative interviewing, Intermediate accounting, Accounting information systems, Evidence law, Individual taxation, Accounting ethics, Financial accounting, Managerial accounting, Business law, Business statistics]
- name: Financial Controller
  aliases: [corporate controller, assistant controller, comptroller, plant controller, finance controller, director of accounting, chief accounting officer, division controller, controller]
  description: Leads an organization's accounting staff and answers for its books, usually after years as an accountant.
  soc: ["11-3031.01"]
  cip: ["52.0301", "52.0304"]
  study_fields: [Accounting, Finance]
  education: bachelor
  interests: CE
  keywords: [money, numbers, leading a team, business]
  core: [Intermediate accounting, Advanced accounting, Cost accounting, Management control systems, Internal controls, Corporate finance, Financial statement analysis, Corporate taxation, Accounting information systems, Auditing, Budgeting, Financial accounting, Microeconomics, Business statistics, Managerial accounting, Management principles, Marketing principles, Business law, Macroeconomics, Information systems]
- name: Bookkeeper
  aliases: [accounting clerk, accounting assistant, accounting technician, full charge bookkeeper, accounting specialist, auditing clerk, account clerk, fiscal technician]
  description: Records a business's daily transactions and keeps its accounts balanced.
  soc: ["43-3031"]
  cip: ["52.0302"]
  study_fields: [Bookkeeping, Accounting Technology, Accounting]
  education: certificate
  interests: CE
  keywords: [numbers, small business, quickbooks, office]
  core: [Bookkeeping, Financial accounting, Computerized accounting, Payroll, Spreadsheets, Managerial accounting, Individual taxation, Business mathematics, Business communication, Business law, Business fundamentals, Office software]
- name: Accounts Payable and Receivable Specialist
  aliases: [accounts payable specialist, accounts receivable specialist, accounts payable clerk, accounts receivable clerk, billing clerk, billing specialist, billing coordinator, collections specialist, bill collector, accounts payable, accounts receivable]
  description: Sends invoices, collects what customers owe and pays suppliers.
  soc: ["43-3021", "43-3031", "43-3011"]
  cip: ["52.0302"]
  study_fields: [Accounting Technology, Bookkeeping, Accounting]
  education: certificate
  interests: CE
  keywords: [invoices, bills, office, numbers]
  core: [Bookkeeping, Computerized accounting, Spreadsheets, Financial accounting, Business mathematics, Business communication, Ten-key operation, Records management, Customer service, Office software]
- name: Payroll Specialist
  aliases: [payroll clerk, payroll administrator, payroll coordinator, payroll technician, payroll analyst, payroll manager, timekeeping clerk]
  description: Calculates employees' pay, deductions and payroll taxes.
  soc: ["43-3051"]
  cip: ["52.0302"]
  study_fields: [Accounting Technology, Payroll, Accounting]
  education: certificate
  interests: CE
  keywords: [paychecks, numbers, office]
  core: [Payroll, Bookkeeping, Computerized accounting, Spreadsheets, Financial accounting, Human resource management, Employment law, Individual taxation, Business mathematics, Business communication]
- name: Tax Preparer
  aliases: [enrolled agent, income tax preparer, tax professional, tax return preparer]
  description: Completes tax returns for people and small businesses.
  soc: ["13-2082"]
  cip: ["52.1601", "52.0302"]
  study_fields: [Taxation, Tax Preparation, Accounting]
  education: certificate
  interests: CE
  keywords: [taxes, refunds, irs, seasonal work, tax returns]
  core: [Individual taxation, Tax preparation, Corporate taxation, Financial accounting, Bookkeeping, Payroll, Computerized accounting, Spreadsheets, Business law, Business communication]
- name: Revenue Agent
  aliases: [tax examiner, tax auditor, irs agent, revenue officer, tax collector, tax compliance officer]
  description: Examines tax returns for a government and collects what is owed.
  soc: ["13-2081"]
  cip: ["52.0301", "52.1601"]
  study_fields: [Accounting, Taxation]
  education: bachelor
  interests: CE
  keywords: [taxes, irs, government, investigation]
  core: [Individual taxation, Corporate taxation, Auditing, Tax research, Partnership taxation, Forensic accounting, Intermediate accounting, Financial accounting, Cost accounting, Accounting information systems, Business law, Governmental accounting, Managerial accounting, Accounting ethics, Business communication, Business statistics]
- name: Financial Analyst
  aliases: [finance analyst, fp&a analyst, corporate finance analyst, financial planning and analysis, finance associate, strategic finance associate, finance business partner, treasury analyst]
  description: Builds forecasts and analyzes results to guide a company's spending and investment.
  soc: ["13-2051"]
  cip: ["52.0801", "52.0304"]
  study_fields: [Finance, Business Administration]
  education: bachelor
  interests: CIE
  keywords: [money, spreadsheets, forecasts, business, finance]
  core: [Corporate finance, Financial statement analysis, Financial modeling, Advanced corporate finance, Investments, Financial markets, Business valuation, International finance, Intermediate accounting, Business analytics, Financial accounting, Microeconomics, Business statistics, Managerial accounting, Management principles, Marketing principles, Business law, Macroeconomics, Information systems, Business communication]
- name: Investment Analyst
  aliases: [equity research analyst, equity analyst, investment associate, fixed income analyst, portfolio analyst, equity research associate]
  description: Researches companies and securities and recommends which to buy or sell.
  soc: ["13-2051"]
  cip: ["52.0807", "52.0801"]
  study_fields: [Finance, Investments, Economics]
  education: bachelor
  interests: ICE
  keywords: [stocks, investing, wall street, markets, stock market]
  core: [Investments, Equity research, Business valuation, Fixed income, Investment portfolio management, Financial derivatives, Financial statement analysis, Financial markets, Financial modeling, Corporate finance, International finance, Econometrics, Financial accounting, Intermediate accounting, Microeconomics, Macroeconomics, Business statistics, Calculus]
- name: Investment Banker
  aliases: [investment banking analyst, investment banking associate, m&a analyst, private equity associate, private equity analyst, venture capital associate, venture capitalist, corporate development associate, corporate development manager, mergers and acquisitions analyst]
  description: Values companies and arranges their sales, mergers and fundraising.
  soc: ["41-3031", "13-2051"]
  cip: ["52.0801", "52.0807"]
  study_fields: [Finance, Economics]
  education: bachelor
  interests: ECI
  keywords: [wall street, deals, mergers, money]
  core: [Business valuation, Mergers and acquisitions, Financial modeling, Advanced corporate finance, Investment banking, Financial statement analysis, Private equity, Venture capital, Corporate finance, Financial markets, Investments, Fixed income, Intermediate accounting, Financial accounting, Microeconomics, Macroeconomics, Business statistics, Business law]
- name: Portfolio Manager
  aliases: [investment fund manager, fund manager, investment manager, hedge fund manager, chief investment officer, investment officer]
  description: Decides how a fund's money is invested, usually after years as an analyst.
  soc: ["11-3031.03"]
  cip: ["52.0807", "52.0801"]
  study_fields: [Finance, Investments]
  education: bachelor
  interests: ECI
  keywords: [stocks, investing, hedge funds, markets]
  core: [Investment portfolio management, Asset pricing, Investments, Fixed income, Financial derivatives, Alternative investments, Behavioral finance, Financial risk management, Equity research, International finance, Financial statement analysis, Financial markets, Corporate finance, Econometrics, Macroeconomics, Microeconomics, Financial accounting, Business statistics]
- name: Financial Manager
  aliases: [finance manager, chief financial officer, cfo, finance director, director of finance, treasurer, treasury manager, vp of finance, head of finance]
  description: Directs an organization's funding, cash and financial plans, usually after years in finance.
  soc: ["11-3031", "11-3031.01"]
  cip: ["52.0801", "52.0304"]
  study_fields: [Finance, Business Administration, Accounting]
  education: bachelor
  interests: EC
  keywords: [money, budgets, leading a team, business]
  core: [Advanced corporate finance, Corporate finance, Treasury management, Financial markets, International finance, Financial risk management, Financial statement analysis, Investments, Financial modeling, Cost accounting, Financial accounting, Microeconomics, Business statistics, Managerial accounting, Management principles, Marketing principles, Business law, Macroeconomics, Information systems, Business communication]
- name: Financial Advisor
  aliases: [personal financial advisor, financial planner, certified financial planner, cfp, wealth manager, wealth advisor, investment advisor, financial adviser, paraplanner, financial consultant]
  description: Helps people plan their saving, investments, insurance and retirement.
  soc: ["13-2052"]
  cip: ["52.0804", "52.0801"]
  study_fields: [Financial Planning, Finance]
  education: bachelor
  license: state investment adviser representative registration
  interests: ECS
  keywords: [investing, retirement, helping people, money, manage money, personal finance]
  core: [Financial advising, Investments, Retirement planning, Estate planning, Individual taxation, Insurance principles, Financial counseling, Personal finance, Investment portfolio management, Behavioral finance, Professional selling, Financial markets, Corporate finance, Financial accounting, Microeconomics, Macroeconomics, Business statistics, Business law]
- name: Securities Broker and Trader
  aliases: [stockbroker, stock broker, trader, securities sales agent, commodities broker, sales and trading analyst, registered representative, financial services sales agent]
  description: Buys and sells stocks, bonds and commodities for clients or a firm.
  soc: ["41-3031"]
  cip: ["52.0807", "52.0801"]
  study_fields: [Finance, Economics]
  education: bachelor
  license: securities registration, earned by passing FINRA exams
  interests: EC
  keywords: [stocks, trading, wall street, markets]
  core: [Securities trading, Financial markets, Investments, Financial derivatives, Fixed income, Investment portfolio management, International finance, Monetary economics, Financial regulation, Professional selling, Behavioral finance, Corporate finance, Financial accounting, Macroeconomics, Microeconomics, Business statistics]
- name: Quantitative Analyst
  aliases: [quant, financial quantitative analyst, financial engineer, quantitative trader, quantitative strategist, quant researcher, quantitative developer]
  description: Builds mathematical models that price securities and drive trading.
  soc: ["13-2099.01"]
  cip: ["27.0305", "52.0810", "30.7104"]
  study_fields: [Financial Engineering, Financial Mathematics, Applied Mathematics, Statistics]
  education: master
  interests: IC
  keywords: [math, trading, hedge funds, coding]
  core: [Quantitative finance, Stochastic calculus, Financial derivatives, Probability, Stochastic processes, Time series analysis, Monte Carlo methods, Fixed income, Asset pricing, Numerical analysis, Mathematical optimization, Machine learning, Mathematical statistics, Financial risk management, Linear algebra, Multivariable calculus, Differential equations, Python]
- name: Financial Risk Analyst
  aliases: [risk analyst, financial risk specialist, risk manager, market risk analyst, credit risk analyst, operational risk analyst, risk management analyst, chief risk officer]
  description: Measures how much a firm could lose and sets limits and hedges.
  soc: ["13-2054"]
  cip: ["52.0810", "52.0215", "52.0801"]
  study_fields: [Finance, Risk Management, Risk Management and Insurance]
  education: bachelor
  interests: CIE
  keywords: [risk, banks, models, numbers]
  core: [Financial risk management, Financial derivatives, Enterprise risk management, Fixed income, Credit analysis, Financial markets, Financial modeling, Econometrics, Probability, Insurance principles, Banking, Investments, Corporate finance, Financial accounting, Business statistics, Macroeconomics, Microeconomics, Calculus]
- name: Credit Analyst
  aliases: [commercial credit analyst, credit manager, credit officer, credit underwriter, loan underwriter, mortgage underwriter]
  description: Judges whether a business or person is likely to repay a loan.
  soc: ["13-2041"]
  cip: ["52.0801", "52.0809", "52.0301"]
  study_fields: [Finance, Accounting]
  education: bachelor
  interests: CEI
  keywords: [loans, banks, credit, numbers]
  core: [Credit analysis, Financial statement analysis, Banking, Commercial lending, Corporate finance, Financial markets, Fixed income, Financial modeling, Intermediate accounting, Monetary economics, Financial accounting, Managerial accounting, Microeconomics, Macroeconomics, Business statistics, Business law]
- name: Budget Analyst
  aliases: [budget officer, budget manager, fiscal analyst, budget examiner, budget director]
  description: Prepares budgets and tracks spending, often for a government or university.
  soc: ["13-2031"]
  cip: ["52.0801", "52.0301", "52.0808", "44.0401"]
  study_fields: [Finance, Accounting, Public Administration]
  education: bachelor
  interests: CEI
  keywords: [budgets, government, spending, numbers]
  core: [Public budgeting, Budgeting, Governmental accounting, Cost accounting, Public finance, Managerial accounting, Cost-benefit analysis, Spreadsheet modeling, Corporate finance, Financial statement analysis, Financial accounting, Public administration, Business statistics, Microeconomics, Macroeconomics, Business communication]
- name: Loan Officer
  aliases: [mortgage loan officer, mortgage loan originator, mortgage broker, commercial lender, commercial banker, mortgage banker, business banker]
  description: Helps people and businesses apply for loans and recommends approval.
  soc: ["13-2072"]
  cip: ["52.0801", "52.0809", "52.0803"]
  study_fields: [Finance, Banking, Business Administration]
  education: bachelor
  license: mortgage loan originator license or registration for home loans
  interests: CES
  keywords: [loans, mortgages, banks, homes]
  core: [Banking, Credit analysis, Commercial lending, Real estate finance, Mortgage lending, Financial markets, Financial statement analysis, Professional selling, Personal finance, Monetary economics, Corporate finance, Financial accounting, Business law, Microeconomics, Macroeconomics, Business communication]
- name: Loan Processor
  aliases: [mortgage processor, loan interviewer, loan clerk, loan closer, loan servicing specialist, loan assistant]
  description: Gathers and checks the documents that a loan needs before it closes.
  soc: ["43-4131", "43-4041"]
  cip: ["52.0803"]
  study_fields: [Banking, Real Estate, Business]
  education: high-school
  interests: CE
  keywords: [mortgages, loans, paperwork]
  core: [Mortgage lending, Real estate finance, Banking, Escrow and title, Business mathematics, Business communication, Customer service, Office software]
- name: Bank Examiner
  aliases: [financial examiner, financial institution examiner, insurance examiner, securities examiner]
  description: Checks that banks and insurers are sound and follow the law.
  soc: ["13-2061"]
  cip: ["52.0801", "52.0301"]
  study_fields: [Finance, Accounting]
  education: bachelor
  interests: CEI
  keywords: [banks, regulation, government]
  core: [Banking, Financial regulation, Auditing, Credit analysis, Financial markets, Financial risk management, Financial statement analysis, Monetary economics, Intermediate accounting, Internal controls, Financial accounting, Corporate finance, Business law, Macroeconomics, Microeconomics, Business statistics]
- name: Financial Crimes Analyst
  aliases: [fraud analyst, aml analyst, kyc analyst, anti-money laundering analyst, bsa analyst, aml investigator, sanctions analyst]
  description: Reviews customers and transactions for signs of fraud and money laundering.
  soc: ["13-2099.04", "13-1041"]
  cip: ["43.0406", "52.0801", "52.0301"]
  study_fields: [Finance, Accounting, Criminal Justice]
  education: bachelor
  interests: CIE
  keywords: [fraud, money laundering, banks, investigation]
  core: [Anti-money laundering, Forensic accounting, Organized and white-collar crime, Financial regulation, Banking, Regulatory compliance, Criminal investigation, Business analytics, Auditing, Financial markets, Financial accounting, Business law, Business statistics, Business ethics]
- name: Financial Counselor
  aliases: [credit counselor, financial coach, debt counselor, housing counselor]
  description: Helps people budget, get out of debt and repair their credit.
  soc: ["13-2071"]
  cip: ["52.0804", "19.0401"]
  study_fields: [Financial Planning, Consumer Sciences, Finance]
  education: bachelor
  interests: SCE
  keywords: [debt, budgets, helping people]
  core: [Financial counseling, Personal finance, Financial advising, Counseling skills, Consumer protection law, Insurance principles, Retirement planning, Individual taxation, Behavioral finance, Investments, Microeconomics, Interpersonal communication]
- name: Insurance Underwriter
  aliases: [underwriter, commercial lines underwriter, underwriting associate, underwriting analyst, underwriting assistant]
  description: Decides whether to insure an applicant and at what price.
  soc: ["13-2053"]
  cip: ["52.1701", "52.0215", "52.0801"]
  study_fields: [Risk Management and Insurance, Finance]
  education: bachelor
  interests: CEI
  keywords: [insurance, risk, numbers]
  core: [Insurance principles, Underwriting, Property and casualty insurance, Life and health insurance, Enterprise risk management, Insurance law, Financial statement analysis, Business analytics, Corporate finance, Financial accounting, Business statistics, Business law, Microeconomics, Macroeconomics, Business communication, Financial markets]
- name: Claims Adjuster
  aliases: [insurance adjuster, claims examiner, claims representative, claims specialist, claims investigator, claims analyst, claims processor]
  description: Investigates insurance claims and decides what should be paid.
  soc: ["13-1031", "43-9041"]
  cip: ["52.1701"]
  study_fields: [Risk Management and Insurance, Insurance, Business]
  education: high-school
  license: claims adjuster license for independent or public adjusting
  interests: CE
  keywords: [insurance, accidents, investigation]
  core: [Claims adjusting, Insurance principles, Property and casualty insurance, Insurance law, Business law, Life and health insurance, Negotiation, Business communication, Customer service, Business mathematics]
- name: Auto Damage Appraiser
  aliases: [auto damage adjuster, collision estimator, auto damage estimator, auto insurance appraiser]
  description: Inspects damaged vehicles and estimates the cost of repair.
  soc: ["13-1032"]
  cip: ["47.0603", "52.1701"]
  study_fields: [Collision Repair, Auto Body, Insurance]
  education: certificate
  interests: CRE
  keywords: [cars, accidents, insurance]
  core: [Collision estimating, Collision repair, Claims adjusting, Property and casualty insurance, Insurance principles, Customer service, Business mathematics]
- name: Bank Teller
  aliases: [teller, personal banker, universal banker, relationship banker, new accounts clerk, member service representative]
  description: Handles deposits and withdrawals and opens accounts for a bank's customers.
  soc: ["43-3071", "43-4141"]
  cip: ["52.0803"]
  study_fields: [Banking, Business]
  education: high-school
  interests: CE
  keywords: [banks, cash, customers]
  core: [Teller operations, Banking, Customer service, Business mathematics, Personal finance, Bookkeeping, Business communication, Office software]
- name: Investment Operations Specialist
  aliases: [brokerage clerk, trade support analyst, investment operations analyst, settlements analyst, middle office analyst, brokerage associate]
  description: Confirms, settles and records trades for a brokerage or fund.
  soc: ["43-4011"]
  cip: ["52.0803", "52.0801"]
  study_fields: [Finance, Banking, Business Administration]
  education: associate
  interests: CE
  keywords: [stocks, trades, back office]
  core: [Financial markets, Investments, Trade settlement, Financial accounting, Financial regulation, Spreadsheets, Banking, Corporate finance, Business mathematics, Business law, Business communication, Macroeconomics]
