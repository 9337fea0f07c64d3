field: Economics
origin: model-written
skills:
- name: Economics
  description: How people and societies allocate scarce resources.
  aliases: [economic theory, economic principles, economic analysis, economic research]
  except: [unit economics]
  roles: [economist, economic analyst]
- name: Microeconomics
  description: How households and firms choose and trade.
  aliases: [microeconomic, price theory, microeconomic principles]
  roles: [economist]
  broader: [Economics]
- name: Supply and demand
  description: How prices balance buyers and sellers.
  aliases: [market equilibrium, demand and supply]
  in_context: [Supply and demand]
  broader: [Microeconomics]
- name: Consumer theory
  description: Modeling choices under a budget.
  aliases: [utility maximization, consumer choice, utility theory]
  broader: [Microeconomics]
  requires: [Supply and demand]
- name: Theory of the firm
  description: Modeling production, costs and profit.
  aliases: [production and cost, profit maximization, producer theory]
  broader: [Microeconomics]
  requires: [Supply and demand]
- name: Market structure
  description: How competition and monopoly shape prices.
  aliases: [oligopoly, perfect competition, imperfect competition, market power]
  in_context: [monopoly]
  broader: [Microeconomics]
  requires: [Supply and demand]
- name: Welfare economics
  description: Judging when markets serve society well.
  broader: [Microeconomics]
  requires: [Supply and demand]
- name: Information economics
  description: Markets where one side knows more.
  aliases: [asymmetric information, moral hazard, adverse selection, contract theory]
  broader: [Microeconomics]
  requires: [Microeconomics, Game theory]
- name: Game theory
  description: Analyzing choices that depend on others' choices.
  aliases: [Nash equilibrium, game theoretic, strategic interaction]
  broader: [Economics]
  requires: [Algebra]
- name: Market design
  description: Setting the rules of auctions and matching markets.
  aliases: [matching markets]
  broader: [Microeconomics]
  requires: [Game theory]
- name: Macroeconomics
  description: Output, jobs and prices across a whole economy.
  aliases: [macroeconomic, aggregate demand, macroeconomic principles]
  broader: [Economics]
  requires: [Supply and demand]
- name: Monetary economics
  description: How money and central banks affect the economy.
  aliases: [monetary policy, money and banking, central banking, monetary theory]
  broader: [Macroeconomics]
  requires: [Macroeconomics]
- name: Fiscal policy
  description: Steering the economy through taxes and spending.
  aliases: [stabilization policy]
  broader: [Macroeconomics]
  requires: [Macroeconomics]
- name: Economic growth
  description: Why incomes rise over the long run.
  aliases: [growth theory, Solow model]
  in_context: [Economic growth]
  broader: [Macroeconomics]
  requires: [Macroeconomics]
- name: Business cycles
  description: Explaining and forecasting booms and recessions.
  aliases: [economic fluctuations]
  in_context: [Business cycles]
  broader: [Macroeconomics]
  requires: [Macroeconomics]
- name: Econometrics
  description: Testing economic relationships with data.
  aliases: [econometric, instrumental variables]
  roles: [econometrician, economist]
  broader: [Economics]
  requires: [Linear regression, Economics]
- name: Mathematical economics
  description: Stating economic theory through mathematics.
  aliases: [economic modeling, mathematics for economists]
  broader: [Economics]
  requires: [Microeconomics, Calculus]
- name: Managerial economics
  description: Applying economic reasoning to business choices.
  aliases: [business economics]
  broader: [Economics]
  requires: [Microeconomics]
- name: Industrial organization
  description: How firms compete and are regulated.
  aliases: [competition policy, economics of regulation]
  broader: [Economics]
  requires: [Microeconomics]
- name: Labor economics
  description: How wages and employment are determined.
  aliases: [labor supply, wage determination, economics of labor]
  in_context: [labor markets]
  broader: [Economics]
  requires: [Microeconomics]
- name: International economics
  description: Why nations trade and with what effects.
  aliases: [international trade, comparative advantage, trade theory]
  broader: [Economics]
  requires: [Microeconomics, Macroeconomics]
- name: Development economics
  description: Why some countries stay poor and others grow.
  aliases: [economics of development]
  broader: [Economics]
  requires: [Microeconomics, Macroeconomics]
- name: Public finance
  description: How governments tax, borrow and spend.
  aliases: [public economics, municipal finance, tax policy, government finance, public sector economics, economics of the public sector]
  broader: [Economics]
  requires: [Microeconomics]
- name: Environmental economics
  description: Valuing and pricing natural resources and pollution.
  aliases: [resource economics, ecological economics, environmental and natural resource economics, economics of the environment]
  broader: [Economics]
  requires: [Microeconomics]
- name: Health economics
  description: How health care is financed and valued.
  aliases: [economics of health]
  broader: [Economics]
  requires: [Microeconomics]
- name: Behavioral economics
  description: How real choices depart from rational models.
  aliases: [prospect theory]
  broader: [Economics]
  requires: [Microeconomics]
- name: Urban economics
  description: Why activity clusters in cities and regions.
  aliases: [regional economics]
  broader: [Economics]
  requires: [Microeconomics]
- name: Political economy
  description: How politics and markets shape each other.
  aliases: [public choice, comparative economic systems]
  broader: [Economics]
- name: Economic history
  description: How economies and economic ideas developed.
  aliases: [history of economic thought]
  broader: [Economics]
  requires: [Economics]
- name: Cost-benefit analysis
  description: Weighing a project's gains against its costs.
  aliases: [benefit-cost analysis, cost-effectiveness analysis, economic evaluation, economic impact analysis]
  broader: [Economics]
  requires: [Time value of money]
- name: Price elasticity
  description: How strongly demand responds to price.
  aliases: [elasticity of demand, demand estimation, demand elasticity]
  broader: [Microeconomics]
  requires: [Supply and demand]
- name: Market failure
  description: When markets waste resources or harm others.
  aliases: [externalities]
  broader: [Welfare economics]
  requires: [Supply and demand]
- name: General equilibrium
  description: How all markets clear together.
  broader: [Microeconomics]
  requires: [Consumer theory, Theory of the firm]
- name: National income accounting
  description: Measuring an economy's output and income.
  aliases: [national income, gross domestic product]
  broader: [Macroeconomics]
  requires: [Supply and demand]
- name: Inflation and unemployment
  description: Why prices rise and people lack work.
  aliases: [unemployment and inflation, Phillips curve]
  broader: [Macroeconomics]
  requires: [Supply and demand]
- name: Economic forecasting
  description: Predicting the course of an economy.
  aliases: [economic indicators, macroeconomic forecasting]
  broader: [Macroeconomics]
  requires: [Macroeconomics, Econometrics]
- name: Law and economics
  description: Analyzing legal rules by their incentives.
  aliases: [economic analysis of law]
  broader: [Economics]
  requires: [Microeconomics]
- name: Energy economics
  description: How energy markets work and are regulated.
  aliases: [energy markets, utility rate design, ratemaking]
  broader: [Economics]
  requires: [Microeconomics]
- name: Auction theory
  description: How bidding rules shape prices and winners.
  aliases: [auction design, auction mechanisms]
  broader: [Market design]
  requires: [Game theory]
- name: Experimental economics
  description: Testing economic theory in controlled settings.
  broader: [Economics]
  requires: [Microeconomics, Statistics]
- name: Economics of education
  description: What schooling costs and what it returns.
  aliases: [human capital theory, returns to education]
  broader: [Labor economics]
  requires: [Microeconomics]
- name: Trade policy
  description: Tariffs, quotas and agreements between nations.
  aliases: [trade agreements, tariffs and quotas, protectionism]
  broader: [International economics]
  requires: [Supply and demand]
- name: Open-economy macroeconomics
  description: Exchange rates and capital flows between economies.
  aliases: [balance of payments, international macroeconomics, international monetary]
  broader: [International economics]
  requires: [Macroeconomics]
- name: Intermediate microeconomics
  description: Calculus-based theory of consumer choice, production, cost, market equilibrium and welfare.
  aliases: [intermediate microeconomic theory, microeconomic theory, microeconomic analysis, intermediate price theory]
  broader: [Microeconomics]
  requires: [Calculus]
- name: Intermediate macroeconomics
  description: Models of national output, growth, unemployment, inflation and monetary and fiscal policy.
  aliases: [intermediate macroeconomic theory, macroeconomic theory, macroeconomic analysis]
  broader: [Macroeconomics]
  requires: [Microeconomics]
