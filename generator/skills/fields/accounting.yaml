field: Accounting
origin: model-written
skills:
- name: Accounting
  description: Recording and reporting an organization's finances.
  aliases: [accountancy, accounting principles, principles of accounting]
  except: [accounting for the, accounting for a, accounting for all]
  roles: [accountant]
- name: Bookkeeping
  description: Keeping day-to-day records of business transactions.
  aliases: [double-entry, debits and credits, recording transactions, book keeping, college accounting, small business accounting, applied accounting, office accounting, practical accounting]
  roles: [bookkeeper, accounting clerk, accounting assistant, accounting technician]
  broader: [Accounting]
- name: Accounting cycle
  description: The steps from transaction to closed books.
  aliases: [trial balance, closing entries, accounting equation]
  broader: [Bookkeeping]
  requires: [Journal entries]
- name: Journal entries
  description: Recording transactions as debits and credits.
  aliases: [adjusting entries, journalizing, journal vouchers]
  broader: [Bookkeeping]
  requires: [Bookkeeping]
- name: General ledger
  description: Maintaining the master record of all accounts.
  aliases: [chart of accounts, subsidiary ledgers, subledger, GL accounts, GL accounting]
  in_context: [GL, ledger]
  roles: [staff accountant]
  broader: [Bookkeeping]
  requires: [Journal entries]
- name: Accounts payable
  description: Checking and paying suppliers' bills.
  aliases: [invoice processing, process invoices, processing invoices, vendor invoices, vendor payments, three-way match, accounts receivable and payable]
  in_context: [AP, A/P, payables]
  roles: [accounts payable specialist, accounts payable clerk]
  broader: [Bookkeeping]
  requires: [Bookkeeping]
- name: Accounts receivable
  description: Tracking money that customers owe.
  aliases: [cash application, aging reports, order to cash, bad debts]
  in_context: [AR, A/R, receivables]
  roles: [accounts receivable specialist]
  broader: [Bookkeeping]
  requires: [Bookkeeping]
- name: Billing
  description: Preparing and sending customers' invoices.
  aliases: [invoicing, customer billing, billing processes, prepare invoices]
  in_context: [Billing]
  roles: [billing specialist, billing clerk]
  broader: [Bookkeeping]
- name: Debt collection
  description: Recovering payments that are overdue.
  aliases: [credit and collections, delinquent accounts, past due accounts, billing and collections]
  roles: [collections specialist, debt collector, account collector, bill collector]
  broader: [Accounts receivable]
- name: Account reconciliation
  description: Matching records to statements and explaining differences.
  aliases: [balance sheet reconciliation, reconcile accounts, reconciling accounts]
  in_context: [reconciliation]
  broader: [Bookkeeping]
  requires: [General ledger]
- name: Payroll
  description: Calculating wages, deductions and employer taxes.
  aliases: [payroll processing, payroll accounting, payroll administration, process payroll, multi-state payroll]
  in_context: [Payroll]
  roles: [payroll specialist, payroll clerk, payroll manager, payroll administrator]
  broader: [Accounting]
- name: Expense management
  description: Checking and reimbursing staff spending.
  aliases: [expense reports, expense reporting, travel and expense, petty cash]
  broader: [Bookkeeping]
- name: Financial accounting
  description: Preparing accounts for owners, lenders and regulators.
  aliases: [corporate accounting, general accounting, financial accounting for decision making, financial accounting principles]
  roles: [accountant, staff accountant]
  broader: [Accounting]
- name: Financial statements
  description: The balance sheet, income statement and their notes.
  aliases: [balance sheet, income statement, financial statement preparation, profit and loss statement]
  broader: [Financial accounting]
  requires: [Accounting cycle]
- name: Cash flow statements
  description: Reporting where cash came from and went.
  aliases: [statement of cash flows]
  broader: [Financial statements]
  requires: [Accrual accounting]
- name: Financial reporting
  description: Publishing financial results under accounting rules.
  aliases: [financial reports, external reporting, statutory reporting, financial disclosures]
  roles: [financial controller, accounting manager, corporate controller, assistant controller, comptroller]
  broader: [Financial accounting]
  requires: [Financial statements]
- name: Accrual accounting
  description: Recording income and costs when they arise.
  aliases: [deferrals, prepaid expenses, accrual basis]
  in_context: [accruals]
  broader: [Financial accounting]
  requires: [Journal entries]
- name: Month-end close
  description: Finalizing the books for a period.
  aliases: [month-end closing, year-end close, financial close, monthly close, year-end closing, quarter-end close, period-end close, close process]
  broader: [Financial accounting]
  requires: [Account reconciliation, Accrual accounting]
- name: GAAP
  description: The accounting rules used in the United States.
  aliases: [generally accepted accounting principles, accounting standards, FASB, technical accounting]
  broader: [Financial accounting]
  requires: [Financial statements]
- name: IFRS
  description: The accounting rules used in most countries.
  kind: tool
  aliases: [International Financial Reporting Standards, international accounting]
  broader: [Financial accounting]
  requires: [Financial statements]
- name: Intermediate accounting
  description: Measuring assets, liabilities and equity in depth.
  aliases: [accounting theory, stockholders' equity, earnings per share, long-term liabilities, intermediate financial accounting, intermediate financial reporting]
  broader: [Financial accounting]
  requires: [Financial accounting]
- name: Revenue recognition
  description: Deciding when sales count as income.
  aliases: [ASC 606, revenue accounting, deferred revenue]
  broader: [Financial accounting]
  requires: [Accrual accounting, GAAP]
- name: Lease accounting
  description: Reporting leased assets and their obligations.
  aliases: [ASC 842, accounting for leases]
  broader: [Financial accounting]
  requires: [GAAP, Time value of money]
- name: Fixed asset accounting
  description: Recording and depreciating long-lived assets.
  aliases: [plant assets, intangible assets, fixed assets]
  broader: [Financial accounting]
  requires: [Accrual accounting]
- name: Inventory accounting
  description: Valuing stock and the cost of sales.
  aliases: [inventory valuation, cost of goods sold, inventory costing, COGS]
  broader: [Financial accounting]
  requires: [Accounting cycle]
- name: Consolidation accounting
  description: Combining the accounts of related companies.
  aliases: [consolidated financial statements, business combinations, financial consolidation]
  in_context: [consolidations]
  broader: [Financial accounting]
  requires: [Intermediate accounting]
- name: SEC reporting
  description: Filing the reports required of listed companies.
  aliases: [SEC filings, 10-Q, Form 10-K, XBRL]
  broader: [Financial reporting]
  requires: [Financial reporting, GAAP]
- name: Managerial accounting
  description: Using cost information for internal decisions.
  aliases: [management accounting, managerial accounting principles, accounting for managers]
  roles: [management accountant]
  broader: [Accounting]
  requires: [Financial accounting]
- name: Cost accounting
  description: Working out what products and services cost.
  aliases: [product costing, process costing, strategic cost management, advanced managerial accounting, intermediate managerial accounting]
  roles: [cost accountant]
  broader: [Managerial accounting]
  requires: [Managerial accounting]
- name: Activity-based costing
  description: Assigning overhead by the work that causes it.
  broader: [Cost accounting]
  requires: [Cost accounting]
- name: Break-even analysis
  description: Finding the sales needed to cover costs.
  aliases: [cost-volume-profit, contribution margin, breakeven analysis, cost behavior]
  broader: [Managerial accounting]
  requires: [Algebra]
- name: Budgeting
  description: Planning income and spending and tracking them.
  aliases: [budget management, budget preparation, budget development, budget planning, manage budgets, managing budgets, budget administration, budget analysis, budgetary control, prepare budgets, budget process, budget tracking]
  roles: [budget analyst]
  broader: [Managerial accounting]
- name: Budget variance analysis
  description: Explaining gaps between planned and actual results.
  aliases: [variance analysis, budget variances, budget vs actual, budget to actual, flux analysis, variance reporting]
  broader: [Managerial accounting]
  requires: [Budgeting]
- name: Cost control
  description: Watching and reducing what an organization spends.
  aliases: [cost management, cost reduction, cost analysis, cost containment, control costs]
  roles: [cost analyst]
  broader: [Managerial accounting]
  requires: [Budgeting]
- name: Project accounting
  description: Tracking costs and revenue by project.
  aliases: [construction accounting, percentage of completion]
  roles: [project accountant]
  broader: [Managerial accounting]
  requires: [Financial accounting]
- name: Auditing
  description: Independently checking financial records and controls.
  aliases: [financial audit, external audit, audit procedures, auditing standards, audit evidence, audit planning, PCAOB, audit workpapers, assurance services, financial statement audit, auditing and assurance, audit and assurance, auditing theory]
  in_context: [audit, Auditing]
  roles: [auditor, audit associate, audit manager]
  broader: [Accounting]
  requires: [Financial accounting]
- name: Internal auditing
  description: Reviewing an organization's own controls and operations.
  aliases: [internal audit, operational audit, performance audit]
  roles: [internal auditor]
  broader: [Auditing]
  requires: [Internal controls]
- name: Internal controls
  description: Procedures that prevent error and fraud.
  aliases: [financial controls, segregation of duties, COSO, accounting controls, controls testing]
  broader: [Accounting]
  requires: [Financial accounting]
- name: Sarbanes-Oxley compliance
  description: Meeting control rules for listed companies.
  aliases: [Sarbanes-Oxley, SOX]
  broader: [Internal controls]
  requires: [Internal controls]
- name: Forensic accounting
  description: Investigating financial wrongdoing for legal use.
  aliases: [fraud examination, fraud investigation]
  roles: [forensic accountant, fraud examiner]
  broader: [Auditing]
  requires: [Auditing]
- name: Taxation
  description: Applying tax rules to income and transactions.
  aliases: [tax accounting, tax law, tax compliance, income tax, federal tax, tax regulations, Internal Revenue Code]
  roles: [tax accountant, tax manager, tax analyst, tax auditor, tax examiner, revenue agent]
  broader: [Accounting]
  requires: [Accounting]
- name: Tax preparation
  description: Completing tax returns for people and firms.
  aliases: [tax returns, tax filings]
  roles: [tax preparer]
  broader: [Taxation]
  requires: [Individual taxation]
- name: Corporate taxation
  description: Taxing companies, partnerships and their owners.
  aliases: [corporate tax, business taxation, taxation of business entities, taxation of corporations, corporate income tax, business entity taxation]
  broader: [Taxation]
  requires: [Taxation, Financial accounting]
- name: Tax planning
  description: Arranging affairs to lower tax lawfully.
  aliases: [tax strategy, tax advisory]
  roles: [tax advisor]
  broader: [Taxation]
  requires: [Taxation]
- name: Sales tax
  description: Collecting and filing taxes on purchases.
  aliases: [sales and use tax, indirect tax, state and local tax]
  in_context: [VAT]
  broader: [Taxation]
  requires: [Accounting]
- name: International taxation
  description: Taxing income that crosses borders.
  aliases: [international tax]
  broader: [Taxation]
  requires: [Corporate taxation]
- name: Governmental accounting
  description: Keeping accounts for public bodies and charities.
  aliases: [fund accounting, GASB, government accounting, governmental and nonprofit accounting, governmental and not-for-profit accounting]
  broader: [Accounting]
  requires: [Financial accounting]
- name: Accounting information systems
  description: Software and processes that hold financial records.
  aliases: [accounting systems, financial systems software]
  broader: [Accounting]
  requires: [Accounting]
- name: QuickBooks
  description: Accounting software for small businesses.
  kind: tool
  aliases: [Quick Books]
  broader: [Accounting information systems]
  requires: [Bookkeeping]
- name: NetSuite
  description: Oracle's online accounting and business suite.
  kind: tool
  broader: [Accounting information systems]
  requires: [Accounting]
- name: Sage accounting
  description: Sage's family of accounting programs.
  kind: tool
  aliases: [Sage Intacct, Intacct, Sage 50, Sage 100, Sage 300, Peachtree accounting]
  broader: [Accounting information systems]
  requires: [Bookkeeping]
- name: Xero
  description: Online accounting software for small firms.
  kind: tool
  broader: [Accounting information systems]
  requires: [Bookkeeping]
- name: BlackLine
  description: Software for reconciliations and closing the books.
  kind: tool
  broader: [Accounting information systems]
  requires: [Account reconciliation]
- name: SAP Concur
  description: Software for travel and expense claims.
  kind: tool
  in_context: [Concur]
  broader: [Expense management]
- name: Cash receipts and disbursements
  description: Recording money received and paid out.
  aliases: [cash receipts, cash disbursements, bank deposits, check runs, payment runs]
  broader: [Bookkeeping]
  requires: [Bookkeeping]
- name: Intercompany accounting
  description: Recording dealings between companies in one group.
  aliases: [intercompany]
  broader: [Consolidation accounting]
  requires: [General ledger]
- name: Stock compensation accounting
  description: Reporting pay given as shares and options.
  aliases: [ASC 718, equity accounting, stock plan administration, equity administration]
  broader: [Financial accounting]
  requires: [Intermediate accounting]
- name: Pension accounting
  description: Reporting the cost of retirement promises.
  aliases: [accounting for pensions, postretirement benefits]
  broader: [Financial accounting]
  requires: [Intermediate accounting]
- name: Income tax accounting
  description: Reporting current and deferred tax in accounts.
  aliases: [tax provision, ASC 740, deferred taxes, accounting for income taxes]
  broader: [Financial accounting]
  requires: [Intermediate accounting, Taxation]
- name: Investment accounting
  description: Keeping the books for securities and funds.
  aliases: [net asset value, hedge accounting, fair value accounting, fund administration, accounting for investments]
  broader: [Financial accounting]
  requires: [Financial accounting]
- name: Partnership accounting
  description: Recording partners' capital and shares of profit.
  aliases: [accounting for partnerships]
  broader: [Financial accounting]
  requires: [Financial accounting]
- name: Property accounting
  description: Keeping the books for rented buildings.
  aliases: [real estate accounting, CAM reconciliations, trust accounting]
  roles: [property accountant]
  broader: [Financial accounting]
  requires: [Financial accounting]
- name: Public accounting
  description: Providing audit and tax services to clients.
  roles: [certified public accountant]
  broader: [Accounting]
  requires: [Financial accounting]
- name: Controllership
  description: Overseeing an organization's accounting and controls.
  aliases: [accounting operations, finance operations, accounting policies]
  in_context: [financial operations]
  roles: [financial controller, corporate controller, assistant controller]
  broader: [Accounting]
  requires: [Financial reporting, Internal controls]
- name: Management reporting
  description: Giving managers regular figures on performance.
  aliases: [management accounts, board reporting]
  in_context: [executive reporting]
  broader: [Managerial accounting]
  requires: [Financial statements]
- name: Management control systems
  description: Steering units through targets and accountability.
  aliases: [responsibility accounting, flexible budgets, master budget]
  broader: [Managerial accounting]
  requires: [Managerial accounting]
- name: Standard costing
  description: Comparing actual costs with planned unit costs.
  aliases: [standard costs, cost variances]
  broader: [Cost accounting]
  requires: [Managerial accounting]
- name: Cost allocation
  description: Sharing indirect costs among products and units.
  aliases: [overhead allocation, indirect costs, overhead rates]
  broader: [Cost accounting]
  requires: [Managerial accounting]
- name: Audit preparation
  description: Assembling records and answers for auditors.
  aliases: [audit support, external auditors, audit schedules, audit readiness, year-end audit]
  broader: [Auditing]
  requires: [Financial accounting]
- name: Audit sampling and testing
  description: Testing selected transactions for misstatement.
  aliases: [audit sampling, substantive testing, substantive procedures, audit testing, tests of controls]
  broader: [Auditing]
  requires: [Auditing]
- name: Audit reporting
  description: Stating an audit's findings and opinion.
  aliases: [audit reports, audit opinions]
  broader: [Auditing]
  requires: [Auditing]
- name: Accounting analytics
  description: Using data tools to examine financial records.
  aliases: [audit analytics, accounting data analytics, data analytics for accounting, data analytics in accounting]
  broader: [Accounting]
  requires: [Financial accounting, Data analysis]
- name: Accounting ethics
  description: The duties of accountants to the public.
  aliases: [auditor independence, ethics in accounting, ethics for accountants]
  broader: [Accounting]
  requires: [Accounting]
- name: Partnership taxation
  description: Taxing firms whose income passes to owners.
  aliases: [partnership tax, pass-through entities]
  broader: [Taxation]
  requires: [Taxation]
- name: Estate and gift taxation
  description: Taxing wealth as it is passed on.
  aliases: [estate tax, gift tax, trust taxation]
  broader: [Taxation]
  requires: [Taxation]
- name: Tax audits
  description: Examining and disputing tax assessments.
  aliases: [tax controversy, tax notices, tax examination, tax collection]
  roles: [tax auditor, revenue agent]
  broader: [Taxation]
  requires: [Taxation]
- name: Property taxation
  description: Assessing and billing taxes on property.
  aliases: [property tax]
  roles: [tax assessor]
  broader: [Taxation]
- name: Tax software
  description: Programs for preparing tax returns.
  kind: tool
  aliases: [UltraTax, Lacerte, CCH Axcess, ProSystem fx, Avalara, tax preparation software]
  broader: [Tax preparation]
  requires: [Tax preparation]
- name: Bill payment software
  description: Online tools for paying bills and expenses.
  kind: tool
  aliases: [Bill.com, Expensify, Tipalti]
  broader: [Accounts payable]
- name: Depreciation
  description: Spreading an asset's cost over its life.
  aliases: [depreciation methods, depreciation and amortization]
  broader: [Fixed asset accounting]
  requires: [Accrual accounting]
- name: Bank reconciliation
  description: Matching the cash book to bank statements.
  aliases: [reconcile bank statements, credit card reconciliation, cash reconciliation]
  broader: [Account reconciliation]
  requires: [Bookkeeping]
- name: Payroll taxes
  description: Withholding and reporting taxes on wages.
  aliases: [payroll tax filings, Form 941, tax withholding, wage garnishments]
  broader: [Payroll]
  requires: [Payroll]
- name: Job costing
  description: Tracing costs to individual orders.
  aliases: [job order costing, job cost]
  broader: [Cost accounting]
  requires: [Managerial accounting]
- name: Transfer pricing
  description: Pricing trade between parts of one company.
  broader: [International taxation]
  requires: [Managerial accounting]
- name: Nonprofit accounting
  description: Keeping accounts for charities and their funds.
  aliases: [not-for-profit accounting, Form 990]
  broader: [Accounting]
  requires: [Financial accounting]
- name: Individual taxation
  description: How people's income is taxed.
  aliases: [individual income tax, Form 1040, personal income tax, federal income taxation, taxation of individuals, federal income tax accounting, individual tax]
  broader: [Taxation]
- name: Grant accounting
  description: Tracking and reporting the spending of grants.
  aliases: [post-award administration, Uniform Guidance, single audit]
  broader: [Nonprofit accounting]
- name: Escheatment
  description: Handing unclaimed money to the state.
  aliases: [unclaimed property]
  broader: [Accounting]
- name: Deltek
  description: Accounting software for project-based firms.
  kind: tool
  aliases: [Costpoint]
  broader: [Project accounting]
- name: Workiva
  description: Software for preparing regulatory reports.
  kind: tool
  broader: [Financial reporting]
- name: Quicken
  description: Software for household finances.
  kind: tool
  in_context: [Quicken]
  broader: [Personal finance]
- name: Advanced accounting
  description: Accounting for business combinations, consolidated statements, partnerships and foreign currency.
  aliases: [advanced financial accounting, advanced financial reporting]
  broader: [Financial accounting]
  requires: [Intermediate accounting]
- name: Advanced auditing
  description: Audit cases in risk assessment, sampling, fraud, professional standards and other assurance services.
  aliases: [advanced audit, advanced auditing and assurance]
  broader: [Auditing]
  requires: [Intermediate accounting]
- name: Computerized accounting
  description: Keeping a company's ledger, invoices, payroll and reports in accounting software such as QuickBooks.
  aliases: [accounting software, computer accounting, computerized bookkeeping, microcomputer accounting, accounting with QuickBooks, QuickBooks accounting, automated accounting]
  broader: [Bookkeeping]
- name: Tax research
  description: Finding and weighing the tax code, regulations, rulings and cases to answer a tax question.
  aliases: [federal tax research, tax research and planning]
  broader: [Taxation]
  requires: [Individual taxation]
