field: Statistics and data analysis
origin: model-written
skills:
- name: Statistics
  description: Drawing conclusions from data that vary.
  aliases: [statistical analysis, statistical analyses, statistical methods, statistical techniques, statistical concepts, statistical reasoning, statistical tools, statistical methodology, elementary statistics, introductory statistics, applied statistics]
  except: [labor statistics, vital statistics]
  roles: [statistician, biostatistician, data scientist]
  requires: [Algebra]
- name: Probability
  description: The mathematics of chance and uncertainty.
  aliases: [probability theory, axioms of probability, sample spaces, discrete probability]
  broader: [Mathematics]
  requires: [Algebra]
- name: Conditional probability
  description: The chance of one event given that another occurred.
  aliases: [law of total probability]
  broader: [Probability]
  requires: [Probability]
- name: Bayes' theorem
  description: Updating a probability in the light of evidence.
  aliases: [Bayes' rule, Bayes's theorem]
  broader: [Probability]
  requires: [Conditional probability]
- name: Random variables
  description: Numerical outcomes of a chance experiment.
  broader: [Probability]
  requires: [Probability]
- name: Probability distributions
  description: How probability is spread over possible values.
  aliases: [probability mass functions, statistical distributions, discrete distributions]
  in_context: [distributions]
  broader: [Probability]
  requires: [Random variables]
- name: Expected value
  description: The long-run average of a random quantity.
  aliases: [mathematical expectation, expectation and variance]
  broader: [Probability]
  requires: [Random variables]
- name: Normal distribution
  description: The bell-shaped distribution behind much of statistics.
  aliases: [Gaussian distribution, z-scores, normal curve]
  broader: [Probability distributions]
  requires: [Probability distributions]
- name: Binomial distribution
  description: The number of successes in repeated independent trials.
  aliases: [Bernoulli trials, Bernoulli distribution, geometric distribution]
  broader: [Probability distributions]
  requires: [Random variables, Permutations and combinations]
- name: Poisson distribution
  description: The number of rare events in a fixed interval.
  broader: [Probability distributions]
  requires: [Probability distributions]
- name: Exponential distribution
  description: The waiting time between events that occur at random.
  aliases: [gamma distribution]
  broader: [Probability distributions]
  requires: [Probability distributions, Integral calculus]
- name: Probability density functions
  description: Curves whose areas give the chances of continuous outcomes.
  aliases: [cumulative distribution functions, continuous distributions, continuous random variables]
  broader: [Probability distributions]
  requires: [Random variables, Integral calculus]
- name: Multivariate normal distribution
  description: The bell curve for several correlated variables.
  aliases: [multivariate normal, multivariate Gaussian, bivariate normal]
  broader: [Probability distributions]
  requires: [Normal distribution, Covariance, Matrices]
- name: Beta and Dirichlet distributions
  description: Distributions over unknown proportions.
  aliases: [beta distribution, Dirichlet distribution]
  broader: [Probability distributions]
  requires: [Probability density functions]
- name: Multinomial distribution
  description: Counts of outcomes among several categories.
  aliases: [categorical distribution]
  broader: [Probability distributions]
  requires: [Binomial distribution]
- name: Joint distributions
  description: How several random variables vary together.
  aliases: [marginal distributions, multivariate distributions, joint probability, conditional distributions, random vectors, copulas]
  broader: [Probability]
  requires: [Probability distributions, Conditional probability]
- name: Moment generating functions
  description: Functions that encode all the moments of a distribution.
  aliases: [characteristic functions]
  broader: [Probability]
  requires: [Expected value, Taylor series]
- name: Law of large numbers
  description: Why averages settle near their expected value.
  aliases: [laws of large numbers, convergence in probability]
  broader: [Probability]
  requires: [Expected value]
- name: Central limit theorem
  description: Why sums of many random effects look normal.
  aliases: [limit theorems]
  broader: [Probability]
  requires: [Normal distribution, Expected value]
- name: Concentration inequalities
  description: Bounds on how far random quantities stray from their mean.
  aliases: [Chernoff bounds, Chebyshev's inequality, Markov's inequality, Hoeffding's inequality, large deviations, tail bounds]
  broader: [Probability]
  requires: [Expected value]
- name: Stochastic processes
  description: Random quantities that evolve over time.
  aliases: [random processes, stochastic modeling, stochastic models, random signals]
  broader: [Probability]
  requires: [Probability, Calculus]
- name: Statistical independence
  description: When one outcome tells nothing about another.
  aliases: [independent events, conditional independence, independent random variables]
  broader: [Probability]
  requires: [Conditional probability]
- name: Covariance
  description: How two random quantities vary together.
  aliases: [covariance matrix, covariance matrices]
  broader: [Probability]
  requires: [Expected value, Variance and standard deviation]
- name: Conditional expectation
  description: The average of one quantity given another.
  broader: [Probability]
  requires: [Expected value, Conditional probability]
- name: Extreme value theory
  description: Modeling the rarest and largest events.
  aliases: [heavy-tailed distributions, extreme value analysis]
  broader: [Probability]
  requires: [Probability density functions]
- name: Markov chains
  description: Random processes whose future depends only on the present.
  aliases: [Markov processes, Markov models, stationary distributions]
  broader: [Stochastic processes]
  requires: [Conditional probability, Matrices]
- name: Poisson processes
  description: Models of events arriving at random in time.
  aliases: [point processes]
  broader: [Stochastic processes]
  requires: [Poisson distribution, Exponential distribution]
- name: Random walks
  description: Paths made of successive random steps.
  aliases: [branching processes]
  broader: [Stochastic processes]
  requires: [Random variables]
- name: Martingales
  description: Random processes that model a fair game.
  aliases: [stopping times]
  broader: [Stochastic processes]
  requires: [Stochastic processes, Expected value]
- name: Brownian motion
  description: Continuous random movement with independent increments.
  aliases: [Wiener process, diffusion processes]
  broader: [Stochastic processes]
  requires: [Random walks, Normal distribution]
- name: Stochastic calculus
  description: Calculus for processes driven by random noise.
  aliases: [stochastic differential equations, Ito calculus, Ito's lemma, stochastic integration]
  broader: [Stochastic processes]
  requires: [Brownian motion, Differential equations]
- name: Renewal theory
  description: Processes that start afresh after every event.
  aliases: [renewal processes]
  broader: [Stochastic processes]
  requires: [Poisson processes]
- name: Continuous-time Markov chains
  description: Random processes that jump between states at any moment.
  aliases: [birth-death processes, birth and death processes]
  broader: [Stochastic processes]
  requires: [Markov chains, Exponential distribution]
- name: Descriptive statistics
  description: Summarizing data by center, spread and shape.
  aliases: [summary statistics]
  broader: [Statistics]
  requires: [Arithmetic]
- name: Variance and standard deviation
  description: Measures of how widely values spread around their mean.
  aliases: [standard deviation, measures of dispersion, measures of variability]
  in_context: [variance]
  broader: [Descriptive statistics]
  requires: [Arithmetic]
- name: Measures of central tendency
  description: The mean, median and mode of a set of values.
  aliases: [central tendency, mean and median, 'mean, median and mode', 'mean, median, and mode']
  broader: [Descriptive statistics]
  requires: [Arithmetic]
- name: Frequency distributions
  description: Tables and charts of how often each value occurs.
  aliases: [histograms, frequency tables]
  broader: [Descriptive statistics]
  requires: [Arithmetic]
- name: Percentiles
  description: The values below which given shares of the data fall.
  aliases: [quartiles, quantiles, interquartile range, box plots, boxplots]
  in_context: [Percentiles]
  broader: [Descriptive statistics]
  requires: [Ratios and percentages]
- name: Correlation
  description: Measuring how strongly two variables move together.
  aliases: [correlation analysis, correlation coefficient, Pearson correlation]
  in_context: [Correlation]
  broader: [Statistics]
  requires: [Descriptive statistics]
- name: Statistical inference
  description: Drawing conclusions about a population from a sample.
  aliases: [inferential statistics, estimation and inference, classical inference, statistical estimation and testing]
  broader: [Statistics]
  requires: [Probability, Descriptive statistics]
- name: Sampling methods
  description: Choosing part of a population so that it represents the whole.
  aliases: [sampling techniques, sample design, statistical sampling, simple random sampling]
  in_context: [sampling]
  broader: [Statistics]
  requires: [Descriptive statistics]
- name: Survey sampling
  description: Designing and weighting samples for polls and censuses.
  aliases: [stratified sampling, cluster sampling, survey weights, complex surveys, sample surveys, sampling theory and methods]
  roles: [survey statistician]
  broader: [Sampling methods]
  requires: [Sampling distributions]
- name: Sampling distributions
  description: How a statistic varies from one sample to another.
  aliases: [standard error]
  broader: [Statistical inference]
  requires: [Probability distributions, Descriptive statistics]
- name: Confidence intervals
  description: Ranges of plausible values for an unknown quantity.
  aliases: [interval estimation, margin of error]
  broader: [Statistical inference]
  requires: [Sampling distributions]
- name: Hypothesis testing
  description: Judging whether data contradict a stated claim.
  aliases: [hypothesis tests, significance testing, statistical tests, statistical testing, tests of hypotheses, testing hypotheses, null hypothesis, tests of significance]
  broader: [Statistical inference]
  requires: [Sampling distributions]
- name: T-tests
  description: Testing for a difference between two means.
  aliases: [t-test, Student's t, t-distribution, z-test]
  broader: [Hypothesis testing]
  requires: [Hypothesis testing]
- name: Chi-square tests
  description: Testing counts for fit or for association.
  aliases: [chi-square, chi-squared, goodness of fit]
  broader: [Hypothesis testing]
  requires: [Hypothesis testing]
- name: Likelihood ratio tests
  description: Comparing two models by how well each explains the data.
  aliases: [Neyman-Pearson]
  broader: [Hypothesis testing]
  requires: [Maximum likelihood estimation, Hypothesis testing]
- name: Statistical significance
  description: Reading p-values and the errors that a test can make.
  aliases: [p-values, Type I error, Type II error, significance levels]
  broader: [Hypothesis testing]
  requires: [Hypothesis testing]
- name: Analysis of variance
  description: Comparing the means of several groups at once.
  aliases: [ANOVA, ANCOVA, MANOVA, analysis of covariance]
  broader: [Statistical inference]
  requires: [Hypothesis testing]
- name: Statistical power
  description: Choosing a sample large enough to detect an effect.
  aliases: [sample size calculation, sample size determination, effect size]
  in_context: [power analysis]
  broader: [Statistical inference]
  requires: [Hypothesis testing]
- name: Multiple comparisons
  description: Limiting false findings when many tests are run.
  aliases: [multiple testing, false discovery rate, Bonferroni]
  broader: [Statistical inference]
  requires: [Hypothesis testing]
- name: Nonparametric statistics
  description: Inference without assuming a particular distribution.
  aliases: [nonparametric methods, non-parametric statistics, nonparametric tests, non-parametric tests, non-parametric methods, Wilcoxon, Mann-Whitney, rank tests]
  broader: [Statistics]
  requires: [Hypothesis testing]
- name: Density estimation
  description: Estimating a distribution's shape directly from data.
  aliases: [kernel density estimation, kernel smoothing]
  broader: [Nonparametric statistics]
  requires: [Probability distributions]
- name: Resampling methods
  description: Measuring uncertainty by redrawing from the observed data.
  aliases: [permutation tests, jackknife, bootstrap methods, bootstrap resampling]
  in_context: [bootstrapping, resampling]
  broader: [Statistical inference]
  requires: [Sampling distributions]
- name: Mathematical statistics
  description: The theory behind estimators and tests.
  aliases: [statistical theory, order statistics, theory of statistics]
  broader: [Statistics]
  requires: [Probability, Multivariable calculus]
- name: Asymptotic statistics
  description: How estimators behave as samples grow large.
  aliases: [asymptotic theory, large sample theory, asymptotic normality, delta method]
  broader: [Mathematical statistics]
  requires: [Central limit theorem, Parameter estimation]
- name: Sufficient statistics
  description: Summaries that keep all a sample says about a parameter.
  aliases: [exponential families, Rao-Blackwell]
  broader: [Mathematical statistics]
  requires: [Joint distributions, Parameter estimation]
- name: Fisher information
  description: How much data can reveal about a parameter.
  aliases: [Cramer-Rao bound, Cramer-Rao]
  broader: [Mathematical statistics]
  requires: [Maximum likelihood estimation, Expected value]
- name: Parameter estimation
  description: Estimating a model's unknown quantities from data.
  aliases: [point estimation, estimation theory, method of moments, unbiased estimators, statistical estimation]
  broader: [Statistical inference]
  requires: [Probability distributions]
- name: Sequential analysis
  description: Testing as data arrive and stopping when they suffice.
  aliases: [sequential testing, change point detection, changepoint detection]
  broader: [Statistical inference]
  requires: [Hypothesis testing]
- name: Maximum likelihood estimation
  description: Choosing the parameters that make the data most probable.
  aliases: [maximum likelihood, likelihood function]
  in_context: [MLE]
  broader: [Parameter estimation]
  requires: [Probability distributions, Differential calculus]
- name: Statistical modeling
  description: Describing data with models that include random variation.
  aliases: [statistical models, statistical modelling, probabilistic modeling, probabilistic models, probability models]
  roles: [statistician]
  broader: [Statistics]
  requires: [Statistics, Probability]
- name: Regression analysis
  description: Modeling how an outcome depends on other variables.
  aliases: [regression models, regression modeling, regression methods, regression techniques, regression analyses, applied regression, linear statistical models]
  in_context: [regression]
  broader: [Statistical modeling]
  requires: [Statistics]
- name: Linear regression
  description: Fitting a straight-line relation between an outcome and predictors.
  aliases: [ordinary least squares, OLS, least squares regression]
  in_context: [linear models]
  broader: [Regression analysis]
  requires: [Correlation, Algebra]
- name: Multiple regression
  description: Explaining an outcome with several predictors at once.
  aliases: [multiple linear regression, multivariate regression, dummy variables]
  broader: [Linear regression]
  requires: [Linear regression]
- name: Logistic regression
  description: Modeling the probability of a yes-or-no outcome.
  aliases: [logit, probit, multinomial regression]
  broader: [Regression analysis]
  requires: [Linear regression, Probability]
- name: Generalized linear models
  description: Regression for counts, proportions and other non-normal outcomes.
  aliases: [GLMs]
  broader: [Regression analysis]
  requires: [Linear regression, Maximum likelihood estimation]
- name: Poisson regression
  description: Modeling counts of events from their predictors.
  aliases: [count data models, negative binomial regression]
  broader: [Generalized linear models]
  requires: [Linear regression, Poisson distribution]
- name: Nonlinear regression
  description: Fitting curved relations between variables.
  aliases: [non-linear regression]
  broader: [Regression analysis]
  requires: [Linear regression]
- name: Regression diagnostics
  description: Checking whether a fitted model's assumptions hold.
  aliases: [residual analysis, multicollinearity, heteroscedasticity, heteroskedasticity, model diagnostics]
  broader: [Regression analysis]
  requires: [Linear regression]
- name: Penalized regression
  description: Shrinking coefficients to make a regression more stable.
  aliases: [regularized regression]
  broader: [Regression analysis]
  requires: [Linear regression]
- name: Ridge regression
  description: Shrinking coefficients with a penalty on their squares.
  aliases: [Tikhonov regularization]
  broader: [Penalized regression]
  requires: [Linear regression]
- name: Lasso regression
  description: Selecting predictors with a penalty on coefficient size.
  aliases: [lasso, elastic net, sparse regression]
  broader: [Penalized regression]
  requires: [Linear regression]
- name: Mixed-effects models
  description: Regression for data grouped within people or places.
  aliases: [mixed models, multilevel models, multilevel modeling, hierarchical linear models, random effects, hierarchical models]
  broader: [Regression analysis]
  requires: [Linear regression, Analysis of variance]
- name: Polynomial regression
  description: Fitting curves by adding powers of the predictors.
  broader: [Regression analysis]
  requires: [Linear regression, Polynomials]
- name: Nonparametric regression
  description: Fitting smooth curves without fixing their form.
  aliases: [generalized additive models, smoothing splines, local regression, LOESS]
  broader: [Regression analysis]
  requires: [Linear regression]
- name: Variable selection
  description: Choosing which predictors belong in a model.
  aliases: [stepwise regression, Akaike information criterion, information criteria, best subset selection]
  broader: [Regression analysis]
  requires: [Multiple regression]
- name: Quantile regression
  description: Modeling the median or other percentiles of an outcome.
  broader: [Regression analysis]
  requires: [Linear regression, Percentiles]
- name: Longitudinal data analysis
  description: Analyzing repeated measurements of the same subjects.
  aliases: [longitudinal data, repeated measures, longitudinal analysis, generalized estimating equations]
  broader: [Statistical modeling]
  requires: [Linear regression]
- name: Categorical data analysis
  description: Analyzing counts of observations that fall in classes.
  aliases: [categorical data, contingency tables, log-linear models, cross-tabulation]
  broader: [Statistical modeling]
  requires: [Hypothesis testing]
- name: Survival analysis
  description: Modeling the time until an event occurs.
  aliases: [Kaplan-Meier, time-to-event, survival models, censored data]
  broader: [Statistical modeling]
  requires: [Regression analysis, Probability distributions]
- name: Proportional hazards models
  description: Regression for how factors change the risk of an event.
  aliases: [Cox regression, proportional hazards, Cox models]
  broader: [Survival analysis]
  requires: [Survival analysis]
- name: Multivariate statistics
  description: Analyzing many related variables together.
  aliases: [multivariate analysis, multivariate statistical analysis, multivariate methods, canonical correlation, multivariate data analysis]
  broader: [Statistics]
  requires: [Linear regression, Linear algebra]
- name: Factor analysis
  description: Explaining correlations by a few unobserved traits.
  aliases: [latent class analysis]
  broader: [Multivariate statistics]
  requires: [Correlation, Linear regression]
- name: Structural equation modeling
  description: Testing networks of relations among observed and latent variables.
  aliases: [structural equation models, Mplus]
  in_context: [SEM]
  broader: [Multivariate statistics]
  requires: [Factor analysis, Linear regression]
- name: Mediation analysis
  description: Testing the pathways through which an effect works.
  aliases: [path analysis, moderation analysis, mediation and moderation]
  broader: [Multivariate statistics]
  requires: [Multiple regression]
- name: Functional data analysis
  description: Statistics for observations that are whole curves.
  broader: [Multivariate statistics]
  requires: [Multivariate statistics]
- name: Time series analysis
  description: Modeling data recorded in sequence over time.
  aliases: [time series, autocorrelation, stationarity, time series modeling]
  broader: [Statistical modeling]
  requires: [Regression analysis]
- name: ARIMA models
  description: Predicting a series from its past values and errors.
  aliases: [ARIMA, ARMA, SARIMA, Box-Jenkins, vector autoregression]
  broader: [Time series analysis]
  requires: [Time series analysis]
- name: Statistical forecasting
  description: Predicting future values from patterns in past data.
  aliases: [time series forecasting, forecasting models, forecasting methods, forecasting techniques]
  in_context: [forecasting]
  broader: [Time series analysis]
  requires: [Statistics]
- name: Volatility models
  description: Time series models in which the spread itself changes.
  aliases: [GARCH, stochastic volatility]
  broader: [Time series analysis]
  requires: [ARIMA models]
- name: Exponential smoothing
  description: Forecasting with averages that favor recent values.
  aliases: [Holt-Winters, moving averages, seasonal adjustment]
  broader: [Statistical forecasting]
  requires: [Descriptive statistics]
- name: Spatial statistics
  description: Analyzing data whose values depend on location.
  aliases: [geostatistics, kriging, spatio-temporal models]
  broader: [Statistical modeling]
  requires: [Regression analysis]
- name: Missing data methods
  description: Analyzing data soundly when some values are absent.
  aliases: [missing data, missing values]
  in_context: [imputation]
  broader: [Statistical modeling]
  requires: [Descriptive statistics]
- name: Robust statistics
  description: Methods that resist outliers and wrong assumptions.
  aliases: [robust regression, robust estimation]
  broader: [Statistics]
  requires: [Statistical inference]
- name: Meta-analysis
  description: Combining the results of several studies statistically.
  aliases: [meta-analyses]
  broader: [Statistics]
  requires: [Statistical inference]
- name: Bayesian statistics
  description: Inference that updates prior beliefs with data.
  aliases: [Bayesian inference, Bayesian methods, Bayesian analysis, Bayesian modeling, Bayesian models, Bayesian data analysis, Bayesian estimation, Bayesian]
  broader: [Statistics]
  requires: [Bayes' theorem, Probability distributions]
- name: Prior and posterior distributions
  description: Beliefs about a parameter before and after seeing data.
  aliases: [prior distributions, posterior distributions, conjugate priors, maximum a posteriori, credible intervals]
  broader: [Bayesian statistics]
  requires: [Bayes' theorem, Probability distributions]
- name: Markov chain Monte Carlo
  description: Sampling from hard distributions by a guided random walk.
  aliases: [MCMC, Metropolis-Hastings, Hamiltonian Monte Carlo]
  broader: [Bayesian statistics]
  requires: [Markov chains, Monte Carlo methods]
- name: Gibbs sampling
  description: Simulating a joint distribution one variable at a time.
  aliases: [Gibbs sampler]
  broader: [Markov chain Monte Carlo]
  requires: [Markov chain Monte Carlo, Joint distributions]
- name: Probabilistic programming
  description: Writing statistical models as programs fitted automatically.
  aliases: [PyMC, JAGS, NumPyro]
  in_context: [Stan]
  broader: [Bayesian statistics]
  requires: [Bayesian statistics, Programming]
- name: Hierarchical Bayesian models
  description: Sharing information between groups through common priors.
  aliases: [Bayesian hierarchical models, empirical Bayes]
  broader: [Bayesian statistics]
  requires: [Prior and posterior distributions]
- name: Bayesian nonparametrics
  description: Bayesian models that grow with the data.
  aliases: [Dirichlet process, nonparametric Bayes]
  broader: [Bayesian statistics]
  requires: [Prior and posterior distributions, Stochastic processes]
- name: Statistical computing
  description: Programming for statistical analysis and simulation.
  aliases: [computational statistics, statistical programming, statistical software]
  roles: [statistical programmer]
  broader: [Statistics]
  requires: [Statistics]
- name: Monte Carlo methods
  description: Estimating answers by repeated random sampling.
  aliases: [Monte Carlo, Monte Carlo simulation, stochastic simulation]
  broader: [Statistical computing]
  requires: [Probability distributions]
- name: Importance sampling
  description: Estimating with weighted draws from an easier distribution.
  aliases: [rejection sampling, variance reduction]
  broader: [Monte Carlo methods]
  requires: [Monte Carlo methods, Expected value]
- name: Uncertainty quantification
  description: Measuring how uncertain inputs affect a model's results.
  aliases: [uncertainty analysis]
  broader: [Statistical modeling]
  requires: [Probability]
- name: Surrogate modeling
  description: Replacing a slow simulation with a quick approximation.
  aliases: [surrogate models, reduced-order models, model order reduction]
  broader: [Uncertainty quantification]
  requires: [Regression analysis]
- name: Design of experiments
  description: Planning trials so that effects can be told apart.
  aliases: [experimental design, experiment design, designing experiments, design experiments, design and analysis of experiments]
  in_context: [DOE, DOEs]
  broader: [Statistics]
  requires: [Statistics]
- name: A/B testing
  description: Comparing versions of a product by randomized experiment.
  aliases: [A/B tests, AB testing, split testing, A/B experiments, online experiments, multivariate testing, A/B experimentation, online experimentation, product experimentation, experimentation platform]
  broader: [Design of experiments]
  requires: [Hypothesis testing]
- name: Factorial experiments
  description: Varying several factors together in one experiment.
  aliases: [factorial designs, fractional factorial, randomized block, Latin squares, split-plot]
  broader: [Design of experiments]
  requires: [Analysis of variance]
- name: Response surface methods
  description: Experimenting in stages to find the best settings.
  aliases: [response surface, Taguchi methods, robust parameter design]
  broader: [Design of experiments]
  requires: [Factorial experiments, Multiple regression]
- name: Causal inference
  description: Estimating what an action causes, beyond mere association.
  aliases: [causal analysis, causal modeling, difference-in-differences, regression discontinuity, synthetic control, treatment effects, potential outcomes, uplift modeling, causal effects]
  broader: [Statistics]
  requires: [Regression analysis]
- name: Propensity score methods
  description: Comparing treated and untreated cases that look alike.
  aliases: [propensity score, inverse probability weighting]
  broader: [Causal inference]
  requires: [Logistic regression]
- name: Statistical consulting
  description: Helping researchers plan studies and analyze their results.
  aliases: [statistical analysis plans]
  broader: [Statistics]
  requires: [Statistical modeling]
- name: High-dimensional statistics
  description: Inference when variables outnumber observations.
  aliases: [high-dimensional inference, random matrix theory, random matrices]
  broader: [Statistics]
  requires: [Mathematical statistics, Linear algebra]
- name: Error analysis
  description: Estimating how measurement errors carry into results.
  aliases: [error propagation, propagation of uncertainty, measurement uncertainty, propagation of errors]
  in_context: [Error analysis]
  broader: [Statistics]
  requires: [Variance and standard deviation]
- name: SAS
  description: A software suite for statistics and data management.
  kind: tool
  aliases: [SAS programming, SAS Enterprise Guide, Base SAS]
  roles: [SAS programmer]
  broader: [Statistical computing]
- name: SPSS
  description: A menu-driven statistics package used in social science.
  kind: tool
  broader: [Statistical computing]
- name: Stata
  description: A statistics package used in economics and epidemiology.
  kind: tool
  broader: [Statistical computing]
- name: Minitab
  description: A statistics package used in quality improvement.
  kind: tool
  broader: [Statistical computing]
- name: JMP
  description: Interactive statistics software for scientists and engineers.
  kind: tool
  broader: [Statistical computing]
- name: Random number generation
  description: Producing numbers that behave as if drawn by chance.
  aliases: [random number generators, pseudorandom numbers, random variate generation]
  broader: [Statistical computing]
  requires: [Probability]
- name: Data analysis
  description: Examining data to answer questions and guide decisions.
  aliases: [data analytics, analyze data, analyzing data, analysis of data, data analyses, analyse data, interpret data, interpreting data, data interpretation, analyze large datasets, analyze complex data, analyze large data sets, analyzing large data sets, analyzing large datasets]
  in_context: [analytics]
  roles: [data analyst, analytics analyst, insights analyst, product analyst]
- name: Quantitative analysis
  description: Answering questions with numerical evidence and models.
  aliases: [quantitative methods, quantitative analyses, quantitative modeling, quantitative techniques, quantitative data analysis]
  roles: [quantitative analyst]
  broader: [Data analysis]
  requires: [Statistics]
- name: Exploratory data analysis
  description: Looking for patterns and oddities before modeling.
  aliases: [data exploration, exploratory analysis, exploring data, explore data, data profiling]
  in_context: [EDA]
  broader: [Data analysis]
  requires: [Descriptive statistics]
- name: Data cleaning
  description: Fixing errors and reshaping raw data for analysis.
  aliases: [data wrangling, data cleansing, data preparation, data munging, clean data, cleaning data, tidy data, data scrubbing, data manipulation]
  broader: [Data analysis]
- name: Data collection
  description: Gathering accurate observations for later analysis.
  aliases: [collect data, collecting data, data gathering, gather data, gathering data]
  broader: [Data analysis]
- name: Trend analysis
  description: Finding the direction in which measures move over time.
  aliases: [analyze trends, analyzing trends, trend analyses]
  broader: [Data analysis]
  requires: [Descriptive statistics]
- name: Data visualization
  description: Showing data in charts that reveal its meaning.
  aliases: [information visualization, visualize data, visualizing data, data viz, visual analytics, charts and graphs, graphs and charts, visualization tools]
  in_context: [visualization]
  roles: [data visualization specialist]
  broader: [Data analysis]
- name: Statistical graphics
  description: Standard plots of distributions and relations.
  aliases: [scatter plots, scatterplots]
  in_context: [bar charts]
  broader: [Data visualization]
- name: Data storytelling
  description: Explaining findings so that an audience can act.
  aliases: [storytelling with data, data stories, data presentation, presenting data]
  broader: [Data visualization]
  requires: [Data visualization]
- name: Dashboards
  description: Screens that track key measures at a glance.
  aliases: [dashboarding, dashboard development, dashboard design]
  broader: [Business intelligence]
  requires: [Data visualization]
- name: Business intelligence
  description: Turning company data into reports for decision makers.
  aliases: [BI, BI tools, self-service analytics]
  roles: [business intelligence analyst, BI analyst, BI developer, business intelligence developer, business intelligence engineer]
  broader: [Data analysis]
  requires: [Data analysis]
- name: Business analytics
  description: Using data and models to improve business decisions.
  aliases: [descriptive analytics, prescriptive analytics, decision analytics]
  broader: [Data analysis]
  requires: [Statistics, Spreadsheets]
- name: Predictive analytics
  description: Using past data to estimate future outcomes.
  aliases: [predictive modeling, predictive models, predictive modelling, predictive analysis, propensity models]
  roles: [data scientist, predictive modeler]
  broader: [Data analysis]
  requires: [Regression analysis]
- name: Product analytics
  description: Measuring how people use a product and why they stay.
  aliases: [Mixpanel, product metrics]
  roles: [product analyst]
  broader: [Business analytics]
  requires: [Data analysis]
- name: Data reporting
  description: Producing regular and one-off reports from data.
  aliases: [ad hoc reporting, ad hoc reports, ad hoc analysis, ad hoc analyses, report automation, reporting tools, report development, automated reports]
  roles: [reporting analyst]
  broader: [Business intelligence]
  requires: [Spreadsheets]
- name: Sports analytics
  description: Using data to evaluate players and tactics.
  aliases: [sabermetrics]
  broader: [Data analysis]
  requires: [Statistics]
- name: Tableau
  description: Software for building interactive charts and dashboards.
  kind: tool
  roles: [Tableau developer]
  broader: [Business intelligence]
- name: Power BI
  description: Microsoft's tool for data models and dashboards.
  kind: tool
  aliases: [PowerBI, Microsoft Power BI]
  roles: [Power BI developer]
  broader: [Business intelligence]
- name: DAX
  description: The formula language of Power BI data models.
  kind: tool
  aliases: [Data Analysis Expressions]
  broader: [Power BI]
  requires: [Power BI]
- name: Looker
  description: Google's tools for modeling and exploring business data.
  kind: tool
  aliases: [LookML, Google Data Studio]
  broader: [Business intelligence]
- name: Qlik
  description: Software for exploring linked data in dashboards.
  kind: tool
  aliases: [QlikView, Qlik Sense, QlikSense]
  broader: [Business intelligence]
- name: Alteryx
  description: A drag-and-drop tool for preparing and blending data.
  kind: tool
  broader: [Data cleaning]
- name: Cognos
  description: IBM's suite for enterprise reports and dashboards.
  kind: tool
  broader: [Business intelligence]
- name: MicroStrategy
  description: An enterprise platform for reports and analytics.
  kind: tool
  broader: [Business intelligence]
- name: SAP BusinessObjects
  description: SAP's tools for designing and publishing reports.
  kind: tool
  aliases: [BusinessObjects, SAP Business Objects]
  broader: [Business intelligence]
- name: Spotfire
  description: Visual analytics software for scientific and industrial data.
  kind: tool
  broader: [Business intelligence]
- name: Amazon QuickSight
  description: Amazon's hosted service for dashboards.
  kind: tool
  aliases: [QuickSight]
  broader: [Business intelligence]
- name: ggplot2
  description: An R package for layered statistical graphics.
  kind: tool
  aliases: [ggplot]
  broader: [Data visualization]
  requires: [R]
- name: Scientific visualization
  description: Picturing simulation and measurement data in three dimensions.
  aliases: [ParaView, VTK]
  broader: [Data visualization]
  requires: [Data visualization, Programming]
- name: Tidyverse
  description: A family of R packages for reshaping data.
  kind: tool
  aliases: [dplyr, tidyr]
  broader: [Data cleaning]
  requires: [R]
- name: Operations research
  description: Using mathematical models to make better operating decisions.
  aliases: [management science, operational research, deterministic models in operations research]
  roles: [operations research analyst, operations research scientist]
  broader: [Applied mathematics]
  requires: [Linear algebra, Probability]
- name: Queueing theory
  description: Predicting waiting lines, delays and congestion.
  aliases: [queuing theory, queueing models, queuing models, queueing systems, queuing systems, queueing networks, Little's law]
  broader: [Operations research]
  requires: [Markov chains, Poisson processes]
- name: Discrete-event simulation
  description: Imitating a system as a sequence of timed events.
  aliases: [simulation modeling, AnyLogic, FlexSim, Simio, Arena simulation, systems simulation]
  broader: [Operations research]
  requires: [Probability distributions]
- name: Agent-based modeling
  description: Simulating many individuals to see what emerges.
  aliases: [agent-based models, agent-based simulation, NetLogo]
  broader: [Operations research]
  requires: [Programming]
- name: Decision analysis
  description: Choosing among options with uncertain outcomes.
  aliases: [decision theory, decision science, decision making under uncertainty, decision modeling]
  roles: [decision scientist]
  broader: [Operations research]
  requires: [Expected value]
- name: Multi-criteria decision analysis
  description: Ranking options against several weighted goals.
  aliases: [multi-criteria decision, analytic hierarchy process, multiattribute utility]
  broader: [Decision analysis]
  requires: [Decision analysis]
- name: Sensitivity analysis
  description: Seeing how results change when assumptions change.
  aliases: [what-if analysis, sensitivity analyses]
  broader: [Operations research]
  requires: [Algebra]
- name: Scheduling theory
  description: Ordering jobs on machines to finish them soonest.
  aliases: [job shop scheduling, sequencing and scheduling, scheduling optimization]
  broader: [Operations research]
  requires: [Linear programming]
- name: Scheduling and routing
  description: Optimizing the order of visits and the paths of vehicles.
  aliases: [vehicle routing, route optimization, assignment problems, routing problems]
  broader: [Operations research]
  requires: [Linear programming]
- name: Data-driven decision making
  description: Basing choices on measured evidence.
  kind: transferable
  aliases: [data-driven decisions, data-informed decision making]
  broader: [Decision making]
- name: Biostatistics
  description: Statistics for medicine and biology.
  aliases: [biostatistical, medical statistics, biometry]
  roles: [biostatistician, epidemiologist]
  broader: [Statistics]
  requires: [Algebra]
- name: Power Query
  description: The data-shaping tool in Excel and Power BI.
  kind: tool
  broader: [Data cleaning]
  requires: [Spreadsheets]
- name: Data processing
  description: Turning raw data into a form that can be used.
  aliases: [processing data, data extraction]
  broader: [Data analysis]
- name: Computer simulation
  description: Studying a system by running a model of it.
  aliases: [modeling and simulation, simulation models, system modeling]
  broader: [Mathematical modeling]
- name: Data literacy
  description: Reading and questioning figures and charts.
  kind: transferable
  aliases: [statistical literacy]
  broader: [Analytical thinking]
- name: Cohort analysis
  description: Comparing groups of customers over time.
  aliases: [retention analysis, funnel analysis, churn analysis]
  broader: [Product analytics]
- name: Crystal Reports
  description: SAP's tool for laying out database reports.
  kind: tool
  broader: [Data reporting]
- name: Domo
  description: A cloud dashboard service.
  kind: tool
  broader: [Business intelligence]
- name: Apache Superset
  description: An open-source dashboard tool.
  kind: tool
  in_context: [Superset]
  broader: [Business intelligence]
  requires: [SQL]
- name: Metabase
  description: An open-source tool for querying and charting data.
  kind: tool
  broader: [Business intelligence]
- name: Oracle Analytics
  description: Oracle's reporting and dashboard software.
  kind: tool
  aliases: [OBIEE, Oracle Business Intelligence]
  broader: [Business intelligence]
- name: Mathcad
  description: Software for engineering calculations.
  kind: tool
  broader: [Scientific computing]
- name: GraphPad Prism
  description: Statistics and graphing software for laboratories.
  kind: tool
  aliases: [GraphPad]
  broader: [Statistical computing]
- name: REDCap
  description: A web tool for collecting research data.
  kind: tool
  broader: [Clinical data management]
- name: NVivo
  description: Software for coding interviews and texts.
  kind: tool
  broader: [Qualitative data analysis]
- name: Engineering statistics
  description: Probability, estimation, hypothesis tests and regression applied to engineering data.
  aliases: [statistics for engineers, probability and statistics for engineers, statistical methods for engineers, engineering probability and statistics, statistics for engineers and scientists]
  broader: [Statistics]
  requires: [Calculus]
