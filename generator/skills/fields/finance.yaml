field: Finance, insurance and real estate
origin: model-written
skills:
- name: Finance
  description: Raising, investing and managing money over time.
  aliases: [principles of finance, finance principles, financial concepts]
  in_context: [Finance]
- name: Time value of money
  description: Comparing sums paid at different dates.
  aliases: [present value, compound interest, future value]
  broader: [Finance]
  requires: [Algebra]
- name: Corporate finance
  description: How firms fund themselves and choose investments.
  aliases: [managerial finance, strategic finance, business finance, corporation finance, corporate financial management]
  roles: [finance manager, chief financial officer, CFO, finance director, financial manager]
  broader: [Finance]
  requires: [Financial accounting, Time value of money]
- name: Financial analysis
  description: Judging performance and prospects from financial data.
  aliases: [analyze financial data, financial analytics, financial analyses, financial performance analysis]
  roles: [financial analyst, finance analyst]
  broader: [Finance]
  requires: [Financial statements]
- name: Financial statement analysis
  description: Reading company accounts through ratios and trends.
  aliases: [ratio analysis, financial ratios, analyze financial statements]
  broader: [Financial analysis]
  requires: [Financial statements]
- name: Financial modeling
  description: Projecting a business's finances in a spreadsheet.
  aliases: [financial models, three-statement model, pro forma]
  roles: [financial analyst]
  broader: [Financial analysis]
  requires: [Financial statements, Spreadsheets]
- name: Financial planning and analysis
  description: Budgeting, forecasting and explaining company results.
  aliases: [FP&A]
  roles: [FP&A analyst]
  broader: [Corporate finance]
  requires: [Budgeting, Financial analysis]
- name: Financial forecasting
  description: Estimating future revenue, costs and cash.
  aliases: [revenue forecasting, financial forecasts, financial projections, budgeting and forecasting, rolling forecast]
  broader: [Financial analysis]
  requires: [Financial statements]
- name: Capital budgeting
  description: Choosing long-term investments by their returns.
  aliases: [net present value, NPV, internal rate of return, IRR, investment appraisal, capital planning]
  in_context: [CapEx]
  broader: [Corporate finance]
  requires: [Time value of money]
- name: Return on investment analysis
  description: Comparing what an outlay earns with its cost.
  aliases: [ROI analysis]
  in_context: [return on investment]
  broader: [Financial analysis]
  requires: [Arithmetic]
- name: Capital structure
  description: Balancing debt and equity in funding a firm.
  aliases: [debt financing, equity financing]
  broader: [Corporate finance]
  requires: [Time value of money, Financial statements]
- name: Business valuation
  description: Estimating what a company is worth.
  aliases: [company valuation, equity valuation, stock valuation, corporate valuation]
  in_context: [valuation]
  roles: [valuation analyst]
  broader: [Corporate finance]
  requires: [Time value of money, Financial statement analysis]
- name: Mergers and acquisitions
  description: Buying, selling and combining companies.
  aliases: [M&A, corporate development]
  broader: [Corporate finance]
  requires: [Business valuation]
- name: Due diligence
  description: Investigating a deal before committing to it.
  broader: [Risk management]
  requires: [Financial statement analysis]
- name: Treasury management
  description: Managing a firm's cash, funding and liquidity.
  aliases: [cash management, liquidity management, cash flow management, treasury operations]
  in_context: [treasury]
  roles: [treasury analyst, treasurer]
  broader: [Corporate finance]
  requires: [Corporate finance]
- name: Investor relations
  description: Explaining a company's results to its shareholders.
  aliases: [earnings calls]
  broader: [Corporate finance]
  requires: [Financial statements]
- name: Venture capital
  description: Investing in young, fast-growing companies.
  aliases: [venture financing]
  in_context: [Venture capital]
  broader: [Corporate finance]
  requires: [Business valuation]
- name: Private equity
  description: Buying and improving privately held companies.
  in_context: [Private equity]
  broader: [Investments]
  requires: [Business valuation]
- name: Project finance
  description: Funding large assets from their own revenue.
  aliases: [infrastructure finance]
  broader: [Corporate finance]
  requires: [Capital budgeting]
- name: Investment banking
  description: Advising firms on deals and raising capital.
  aliases: [securities underwriting]
  roles: [investment banker]
  broader: [Finance]
  requires: [Corporate finance]
- name: Investments
  description: Choosing securities by their risk and return.
  aliases: [investment analysis, investment management, investment strategies, stocks and bonds, mutual funds, risk and return]
  in_context: [Investments]
  roles: [investment analyst]
  broader: [Finance]
  requires: [Time value of money]
- name: Investment portfolio management
  description: Combining assets to balance risk and return.
  aliases: [asset allocation, portfolio construction, security analysis and portfolio management, student managed investment fund]
  in_context: [portfolio management, asset management]
  roles: [portfolio manager, fund manager]
  broader: [Investments]
  requires: [Investments]
- name: Asset pricing
  description: Explaining the returns that securities earn.
  aliases: [CAPM, capital asset pricing model, market efficiency, financial economics, arbitrage pricing]
  broader: [Investments]
  requires: [Investments, Probability]
- name: Equity research
  description: Studying companies to recommend their shares.
  aliases: [fundamental analysis, investment research, security analysis and valuation, applied equity analysis]
  in_context: [securities analysis]
  roles: [equity analyst]
  broader: [Investments]
  requires: [Business valuation]
- name: Fixed income
  description: Valuing bonds and managing interest-rate risk.
  aliases: [bond markets, yield curve, term structure of interest rates, fixed income securities]
  broader: [Investments]
  requires: [Time value of money]
- name: Financial derivatives
  description: Pricing and using options, futures and swaps.
  aliases: [options and futures, futures and options, derivative securities, interest rate swaps, derivatives markets]
  in_context: [derivatives, hedging]
  broader: [Investments]
  requires: [Investments, Probability]
- name: Quantitative finance
  description: Applying mathematical models to markets.
  aliases: [financial engineering, mathematical finance, computational finance, financial mathematics]
  roles: [quantitative analyst, quantitative researcher]
  broader: [Finance]
  requires: [Probability, Calculus, Investments]
- name: Financial markets
  description: How securities and funds are traded.
  aliases: [capital markets, stock market, money markets, equity markets, financial markets and institutions, financial institutions and markets]
  broader: [Finance]
  requires: [Finance]
- name: Securities trading
  description: Buying and selling securities and settling trades.
  aliases: [trade execution, trading strategies, market microstructure]
  roles: [trader, stockbroker]
  broader: [Financial markets]
  requires: [Financial markets]
- name: International finance
  description: Managing money across currencies and borders.
  aliases: [international financial management]
  in_context: [exchange rates]
  broader: [Finance]
  requires: [Macroeconomics]
- name: Behavioral finance
  description: How psychology shapes investors' choices.
  broader: [Investments]
  requires: [Investments]
- name: Financial risk management
  description: Measuring and limiting exposure to financial loss.
  aliases: [market risk, value at risk, financial risk, Basel III]
  roles: [risk analyst]
  broader: [Finance]
  requires: [Investments, Statistics]
- name: Banking
  description: Taking deposits, making loans and moving money.
  aliases: [commercial banking, retail banking, bank operations, banking operations, bank management, banking products, consumer banking, financial intermediation, management of financial institutions, principles of banking]
  in_context: [Banking]
  roles: [banker, bank teller, teller, personal banker]
  broader: [Finance]
- name: Credit analysis
  description: Judging whether a borrower will repay.
  aliases: [credit risk, creditworthiness, credit underwriting]
  roles: [credit analyst]
  broader: [Banking]
  requires: [Financial statement analysis]
- name: Lending
  description: Originating, approving and servicing loans.
  aliases: [loan origination, loan processing, loan applications, loan documentation]
  in_context: [Lending]
  roles: [loan officer, loan processor]
  broader: [Banking]
- name: Mortgage lending
  description: Making loans secured on property.
  aliases: [mortgage underwriting, mortgage origination, mortgage banking]
  in_context: [mortgage, mortgage loans]
  roles: [mortgage loan officer, mortgage broker]
  broader: [Lending]
  requires: [Lending]
- name: Anti-money laundering
  description: Detecting and reporting illicit funds.
  aliases: [Bank Secrecy Act, financial crime, OFAC, sanctions screening]
  in_context: [AML]
  roles: [AML analyst]
  broader: [Banking]
  requires: [Banking]
- name: Fraud prevention
  description: Spotting and stopping dishonest transactions.
  aliases: [fraud detection, fraud risk, chargebacks, fraud analysis]
  roles: [fraud analyst]
  broader: [Banking]
- name: Payment processing
  description: Moving money between payers and merchants.
  aliases: [payment systems, wire transfers, ACH, process payments, processing payments]
  broader: [Banking]
- name: Financial technology
  description: Software that delivers financial services.
  aliases: [digital banking]
  in_context: [fintech]
  broader: [Finance]
  requires: [Finance]
- name: Financial regulation
  description: Rules governing banks, brokers and markets.
  aliases: [banking regulations, FINRA, Dodd-Frank]
  roles: [financial examiner]
  broader: [Finance]
  requires: [Financial markets]
- name: Personal finance
  description: Managing a household's budget, credit and savings.
  aliases: [money management, consumer finance]
  in_context: [financial literacy]
  broader: [Finance]
- name: Financial advising
  description: Guiding clients' saving, investing and protection.
  aliases: [wealth management, personal financial planning, financial planning process, fundamentals of financial planning, financial plan development]
  in_context: [financial planning]
  roles: [financial advisor, financial planner, wealth manager]
  broader: [Finance]
  requires: [Personal finance, Investments]
- name: Bloomberg Terminal
  description: A market data and trading workstation.
  kind: tool
  in_context: [Bloomberg]
  broader: [Financial markets]
  requires: [Financial markets]
- name: Financial planning software
  description: Systems for company budgets and forecasts.
  kind: tool
  aliases: [OneStream]
  broader: [Financial planning and analysis]
  requires: [Budgeting]
- name: Insurance principles
  description: Pooling and transferring risk through policies.
  aliases: [principles of insurance, insurance products, risk and insurance, risk management and insurance]
  roles: [insurance agent, insurance broker, insurance producer]
  broader: [Finance]
- name: Underwriting
  description: Deciding which risks to accept and at what price.
  roles: [underwriter]
  broader: [Insurance principles]
  requires: [Insurance principles]
- name: Claims adjusting
  description: Investigating and settling insurance claims.
  aliases: [claims processing, claims handling, claims management, insurance claims, subrogation, claims adjudication]
  roles: [claims adjuster, claims examiner, claims representative]
  broader: [Insurance principles]
  requires: [Insurance principles]
- name: Actuarial science
  description: Pricing future risks with probability and finance.
  aliases: [actuarial, life contingencies, loss reserving, loss models]
  roles: [actuary, actuarial analyst]
  broader: [Insurance principles]
  requires: [Probability, Time value of money]
- name: Real estate
  description: Owning, transferring and using land and buildings.
  aliases: [real property, residential real estate, real estate transactions]
  in_context: [Real estate]
  roles: [real estate agent, realtor, real estate officer]
- name: Real estate brokerage
  description: Representing buyers and sellers of property.
  aliases: [real estate practice, real estate sales, listing agreements, multiple listing service]
  roles: [real estate agent, real estate broker]
  broader: [Real estate]
  requires: [Real estate]
- name: Real estate appraisal
  description: Estimating the market value of property.
  aliases: [property valuation, property appraisal, USPAP, comparative market analysis]
  in_context: [appraisal]
  roles: [appraiser]
  broader: [Real estate]
  requires: [Real estate]
- name: Real estate finance
  description: Funding and analyzing property investments.
  aliases: [REIT]
  broader: [Real estate]
  requires: [Real estate, Time value of money]
- name: Real estate development
  description: Taking property projects from site to completion.
  aliases: [property development, land acquisition, site acquisition]
  broader: [Real estate]
  requires: [Real estate finance]
- name: Property management
  description: Running rented buildings for their owners.
  aliases: [tenant relations, rent collection]
  roles: [property manager]
  broader: [Real estate]
  requires: [Real estate]
- name: Property leasing
  description: Marketing space and agreeing rental terms.
  aliases: [lease administration, lease agreements, lease negotiation, lease renewals]
  in_context: [leasing]
  roles: [leasing consultant, leasing agent]
  broader: [Real estate]
- name: Escrow and title
  description: Checking ownership and closing property sales.
  aliases: [escrow, title search, title insurance, title examination]
  roles: [escrow officer, title examiner]
  broader: [Real estate]
  requires: [Real estate]
- name: Cash flow analysis
  description: Tracing and projecting money in and out.
  aliases: [cash flow projections, cash flow forecasting, cash forecasting, free cash flow, cash flow modeling]
  broader: [Financial analysis]
  requires: [Financial statements]
- name: Working capital management
  description: Managing receivables, stock and short-term funding.
  aliases: [working capital]
  broader: [Corporate finance]
  requires: [Financial statements]
- name: Cost of capital
  description: Estimating the return that funders require.
  aliases: [WACC, weighted average cost of capital]
  broader: [Corporate finance]
  requires: [Time value of money]
- name: Profitability analysis
  description: Finding which products and customers earn money.
  aliases: [margin analysis, unit economics, revenue analysis]
  broader: [Financial analysis]
  requires: [Managerial accounting]
- name: Scenario planning
  description: Preparing for several possible futures.
  aliases: [scenario modeling]
  broader: [Financial planning and analysis]
  requires: [Financial forecasting]
- name: Comparable company analysis
  description: Valuing a firm against similar ones.
  aliases: [valuation multiples, precedent transactions, relative valuation]
  broader: [Business valuation]
  requires: [Financial statement analysis]
- name: Leveraged buyouts
  description: Buying companies largely with borrowed money.
  aliases: [LBO, leveraged finance]
  broader: [Private equity]
  requires: [Financial modeling, Business valuation]
- name: Corporate restructuring
  description: Reorganizing firms in financial trouble.
  aliases: [financial distress, distressed debt, turnaround management, debt restructuring]
  broader: [Corporate finance]
  requires: [Corporate finance]
- name: Post-merger integration
  description: Combining two firms after a deal.
  aliases: [M&A integration, acquisition integration]
  broader: [Mergers and acquisitions]
  requires: [Mergers and acquisitions]
- name: Deal structuring
  description: Setting the terms of an investment or sale.
  aliases: [term sheets, deal execution, cap tables, deal sourcing]
  broader: [Corporate finance]
  requires: [Business valuation]
- name: Raising capital
  description: Securing debt or equity from investors.
  aliases: [capital raising, initial public offerings, debt issuance, bond issuance]
  broader: [Corporate finance]
  requires: [Corporate finance]
- name: Securitization
  description: Pooling loans into tradable securities.
  aliases: [structured finance, mortgage-backed securities, asset-backed securities]
  in_context: [structured products]
  broader: [Fixed income]
  requires: [Fixed income]
- name: Alternative investments
  description: Investing outside listed stocks and bonds.
  aliases: [private credit]
  in_context: [hedge funds]
  broader: [Investments]
  requires: [Investments]
- name: Investment performance measurement
  description: Judging returns against risk and benchmarks.
  aliases: [performance attribution, Sharpe ratio, portfolio performance, portfolio analytics]
  broader: [Investment portfolio management]
  requires: [Investments]
- name: Sustainable investing
  description: Weighing social and environmental effects in investing.
  aliases: [impact investing, ESG investing, sustainable finance, climate finance, responsible investment]
  broader: [Investments]
  requires: [Investments]
- name: Algorithmic trading
  description: Trading by computer-run strategies.
  aliases: [quantitative trading, high-frequency trading, systematic trading, electronic trading]
  roles: [quantitative trader]
  broader: [Quantitative finance]
  requires: [Financial markets, Programming, Statistics]
- name: Financial econometrics
  description: Modeling returns and volatility from market data.
  aliases: [volatility modeling, empirical finance]
  broader: [Quantitative finance]
  requires: [Econometrics]
- name: Commodity markets
  description: Trading energy, metals and farm goods.
  aliases: [commodity trading, energy trading, futures markets]
  broader: [Financial markets]
  requires: [Financial markets]
- name: Foreign exchange
  description: Trading currencies and managing their risk.
  aliases: [currency risk, forex, currency markets]
  broader: [International finance]
  requires: [Financial markets]
- name: Trade settlement
  description: Clearing, settling and recording trades.
  aliases: [clearing and settlement, corporate actions, middle office, investment operations, brokerage operations]
  broader: [Financial markets]
  requires: [Financial markets]
- name: Credit risk modeling
  description: Estimating the chance and cost of default.
  aliases: [credit scoring, probability of default, CECL, credit risk models]
  broader: [Financial risk management]
  requires: [Credit analysis, Logistic regression]
- name: Model risk management
  description: Validating the models that financial firms rely on.
  aliases: [model risk, CCAR, SR 11-7]
  broader: [Financial risk management]
  requires: [Financial risk management]
- name: Asset-liability management
  description: Matching a bank's funding to its loans.
  aliases: [liquidity risk, interest rate risk, capital adequacy]
  broader: [Banking]
  requires: [Fixed income]
- name: Commercial lending
  description: Making loans to businesses.
  aliases: [commercial loans, business loans, SBA loans, corporate banking, business banking]
  roles: [commercial banker]
  broader: [Lending]
  requires: [Credit analysis]
- name: Loan servicing
  description: Collecting payments and managing loans after closing.
  aliases: [loss mitigation, mortgage servicing, loan administration]
  broader: [Lending]
  requires: [Lending]
- name: Teller operations
  description: Handling deposits and withdrawals at a branch.
  aliases: [teller transactions, deposits and withdrawals, branch banking, account opening]
  roles: [bank teller, teller]
  broader: [Banking]
  requires: [Cash handling]
- name: Retirement planning
  description: Saving and drawing income for later life.
  aliases: [retirement income planning]
  in_context: [Retirement planning]
  broader: [Financial advising]
  requires: [Personal finance]
- name: Financial counseling
  description: Helping people manage debt and budgets.
  aliases: [credit counseling, debt management]
  in_context: [Financial counseling]
  roles: [financial counselor, credit counselor]
  broader: [Personal finance]
  requires: [Personal finance]
- name: Property and casualty insurance
  description: Cover for damage to property and liability.
  aliases: [property and casualty, commercial lines, personal lines, P&C, commercial insurance, property and liability insurance]
  broader: [Insurance principles]
  requires: [Insurance principles]
- name: Life and health insurance
  description: Cover for death, illness and old age.
  aliases: [life insurance sales, life insurance products, annuity products, health insurance sales]
  roles: [life insurance agent]
  broader: [Insurance principles]
  requires: [Insurance principles]
- name: Reinsurance
  description: Insuring insurers against large losses.
  aliases: [catastrophe modeling]
  broader: [Insurance principles]
  requires: [Insurance principles]
- name: Insurance policy servicing
  description: Issuing, changing and renewing policies.
  aliases: [policy renewals, certificates of insurance, policy endorsements, insurance quotes, Applied Epic, AMS360]
  broader: [Insurance principles]
  requires: [Insurance principles]
- name: Commercial real estate
  description: Offices, shops and other income property.
  aliases: [corporate real estate, CoStar, Argus Enterprise]
  broader: [Real estate]
  requires: [Real estate]
- name: Right-of-way acquisition
  description: Obtaining land rights for public works.
  aliases: [land rights acquisition]
  roles: [right-of-way agent]
  broader: [Real estate]
  requires: [Real estate]
- name: Property management software
  description: Systems for rents, leases and maintenance.
  kind: tool
  aliases: [Yardi, AppFolio, RealPage, Entrata]
  broader: [Property management]
- name: FactSet
  description: A financial data and analysis service.
  kind: tool
  broader: [Financial markets]
- name: Capital IQ
  description: A database of company financials and deals.
  kind: tool
  aliases: [CapIQ]
  broader: [Financial markets]
- name: PitchBook
  description: A database of private companies and investors.
  kind: tool
  broader: [Private equity]
- name: Anaplan
  description: An online platform for business planning models.
  kind: tool
  broader: [Financial planning software]
- name: Oracle Hyperion
  description: Oracle's software for budgets and consolidation.
  kind: tool
  aliases: [Hyperion, Essbase, Oracle EPM]
  broader: [Financial planning software]
- name: Adaptive Planning
  description: Workday's software for budgets and forecasts.
  kind: tool
  aliases: [Adaptive Insights]
  broader: [Financial planning software]
- name: Option pricing
  description: Valuing options with no-arbitrage models.
  aliases: [Black-Scholes, derivatives pricing, risk-neutral pricing, option valuation]
  broader: [Financial derivatives]
  requires: [Financial derivatives, Calculus]
- name: Bond valuation
  description: Pricing bonds from their yields and payments.
  aliases: [bond pricing, yield to maturity, duration and convexity]
  broader: [Fixed income]
  requires: [Time value of money]
- name: Discounted cash flow analysis
  description: Valuing an asset by its expected future cash.
  aliases: [discounted cash flow, DCF analysis, DCF models]
  in_context: [DCF]
  broader: [Business valuation]
  requires: [Time value of money, Financial statements]
- name: Portfolio theory
  description: How diversification trades risk against return.
  aliases: [portfolio optimization, mean-variance, efficient frontier, portfolio diversification]
  broader: [Investments]
  requires: [Statistics, Time value of money]
- name: Dividend policy
  description: Deciding how to return cash to shareholders.
  aliases: [payout policy, share repurchases]
  broader: [Corporate finance]
  requires: [Capital structure]
- name: Trade finance
  description: Funding and guaranteeing cross-border sales.
  aliases: [letters of credit, export finance, supply chain finance]
  broader: [Banking]
  requires: [Banking]
- name: Know your customer checks
  description: Verifying who a financial customer is.
  aliases: [know your customer, KYC, customer due diligence, enhanced due diligence]
  broader: [Anti-money laundering]
- name: Consumer lending
  description: Making car, card and personal loans.
  aliases: [consumer loans, consumer credit, auto lending]
  broader: [Lending]
  requires: [Lending]
- name: Credit management
  description: Setting and watching customers' credit limits.
  aliases: [credit control, credit limits, credit policies, credit applications]
  roles: [credit manager, credit controller]
  broader: [Corporate finance]
  requires: [Accounts receivable]
- name: Microfinance
  description: Small loans and savings for poor households.
  aliases: [microcredit]
  in_context: [financial inclusion]
  broader: [Banking]
- name: Financial management
  description: Planning, controlling and reporting an organisation's money.
  aliases: [fiscal management, managing finances]
  roles: [finance manager, financial manager]
  broader: [Finance]
  requires: [Accounting]
- name: Advanced corporate finance
  description: Capital structure, payout policy, real options and financing decisions, often through cases.
  aliases: [intermediate corporate finance, intermediate financial management, advanced financial management, cases in finance, corporate financial policy]
  broader: [Finance]
  requires: [Corporate finance]
- name: Entrepreneurial finance
  description: Forecasting a new venture's cash needs and raising money from lenders, angels and venture capital.
  aliases: [new venture finance, financing new ventures, small business finance, startup financing]
  broader: [Finance]
  requires: [Financial accounting]
- name: Real estate principles
  description: Property ownership, deeds, agency, contracts, financing and licensing as the salesperson exam tests them.
  aliases: [real estate fundamentals, principles of real estate, fundamentals of real estate, real estate pre-licensing]
  broader: [Real estate]
- name: Real estate economics
  description: How supply, demand, location and cycles set the value and use of land and buildings.
  aliases: [real estate market analysis, urban land economics]
  broader: [Real estate]
- name: Real estate investment analysis
  description: Judging income property by its cash flows, capitalization rate, leverage, taxes and risk.
  aliases: [real estate investment, real estate investing]
  broader: [Real estate]
  requires: [Real estate finance]
