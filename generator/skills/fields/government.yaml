field: Government, policy and planning
origin: model-written
skills:
- name: Political science
  description: How power is won, used and limited.
  aliases: [political systems, political institutions, political analysis, government and politics]
  in_context: [politics]
  roles: [political scientist]
- name: American government
  description: The institutions and politics of the United States.
  aliases: [American politics, U.S. government and politics, American political system, American presidency, civics, American national government, United States government, American government and politics]
  in_context: [federalism]
  broader: [Political science]
- name: State and local government
  description: How states, counties and cities are governed.
  aliases: [municipal government, urban politics, state politics, intergovernmental relations, state and local politics]
  in_context: [State and local government]
  broader: [American government]
- name: Legislative process
  description: How bills become law.
  aliases: [legislative analysis, legislative politics, bill analysis, legislative drafting, proposed legislation, United States Congress, congressional politics, Congress and the presidency]
  roles: [legislative analyst, legislative assistant]
  broader: [Political science]
  requires: [American government]
- name: Elections and voting
  description: How campaigns are run and voters choose.
  aliases: [voting behavior, electoral systems, political parties, political behavior, electoral politics]
  broader: [Political science]
- name: Public opinion
  description: Measuring and explaining what citizens think.
  aliases: [opinion polling, political psychology]
  broader: [Political science]
  requires: [Political science]
- name: Comparative politics
  description: Comparing how countries are governed.
  aliases: [comparative government, democratization, authoritarianism, regime change]
  in_context: [political development]
  broader: [Political science]
- name: Political theory
  description: Ideas of justice, liberty and authority.
  aliases: [political philosophy, political thought, political ideologies, democratic theory]
  broader: [Political science]
- name: International relations
  description: How states and other actors deal with each other.
  aliases: [world politics, international politics, international affairs, global politics]
  broader: [Political science]
- name: Foreign policy
  description: How a state pursues its aims abroad.
  aliases: [foreign relations, statecraft]
  in_context: [diplomacy]
  roles: [diplomat, foreign service officer]
  broader: [International relations]
  requires: [International relations]
- name: International security
  description: The causes of war and means of defense.
  aliases: [security studies, national security policy, defense policy, arms control, nuclear proliferation, military strategy]
  broader: [International relations]
  requires: [International relations]
- name: International organizations
  description: How states cooperate through shared institutions.
  aliases: [global governance, international institutions, European integration]
  in_context: [International organizations]
  broader: [International relations]
  requires: [International relations]
- name: International development
  description: Improving lives in poorer countries.
  aliases: [foreign aid, global poverty]
  broader: [International relations]
- name: Peace and conflict studies
  description: Why conflicts turn violent and how they end.
  aliases: [peacebuilding, peacekeeping, peace studies, political violence, transitional justice]
  broader: [International relations]
  requires: [International relations]
- name: Public policy
  description: What governments choose to do and why.
  aliases: [policy process, policymaking, policy making]
  roles: [policy analyst, policy advisor]
- name: Policy analysis
  description: Comparing policy options by their likely effects.
  aliases: [policy research, policy briefs, policy memos]
  in_context: [policy evaluation]
  roles: [policy analyst]
  broader: [Public policy]
  requires: [Public policy]
- name: Policy development
  description: Drafting rules and putting them into effect.
  aliases: [policy formulation, policy implementation, develop policies, developing policies, policy writing]
  in_context: [policy design]
  broader: [Public policy]
  requires: [Public policy]
- name: Program evaluation
  description: Judging whether a program achieves its aims.
  aliases: [monitoring and evaluation, impact evaluation, logic models, evaluation research, theory of change]
  roles: [program evaluator]
  broader: [Public policy]
  requires: [Research methods]
- name: Social policy
  description: Public action on poverty, family and welfare.
  aliases: [poverty policy]
  broader: [Public policy]
  requires: [Public policy]
- name: Science and technology policy
  description: Governing research and new technologies.
  aliases: [science policy, technology policy, innovation policy]
  broader: [Public policy]
- name: Government relations
  description: Representing an organization to lawmakers.
  aliases: [lobbying, government affairs, legislative affairs, interest group politics, interest groups and lobbying]
  in_context: [interest groups]
  roles: [lobbyist]
  broader: [Public policy]
  requires: [Legislative process]
- name: Public administration
  description: Running government agencies and services.
  aliases: [public management, public sector management, government administration]
  in_context: [bureaucracy, government operations]
  roles: [city manager, public administrator, administrative analyst]
- name: Public budgeting
  description: Planning and controlling government spending.
  aliases: [government budgeting, municipal budgeting, public financial management, public budgeting and finance]
  broader: [Public administration]
  requires: [Budgeting]
- name: Public records
  description: Meeting duties of open government.
  aliases: [FOIA, Freedom of Information Act, public records requests]
  in_context: [Public records]
  roles: [city clerk]
  broader: [Public administration]
- name: Community engagement
  description: Involving residents in decisions that affect them.
  aliases: [public outreach, public participation, civic engagement, public engagement, citizen participation]
  in_context: [community outreach]
  roles: [outreach coordinator]
  broader: [Public administration]
- name: Urban planning
  description: Guiding how cities and regions develop.
  aliases: [city planning, regional planning, town planning, community planning, planning theory, comprehensive planning]
  roles: [urban planner, city planner, planning assistant, regional planner]
- name: Land use planning
  description: Deciding what may be built where.
  aliases: [land use regulation, land use law, subdivision regulations, land use policy]
  in_context: [land use]
  broader: [Urban planning]
  requires: [Urban planning]
- name: Urban design
  description: Shaping streets, blocks and public spaces.
  aliases: [placemaking, urban form, streetscape]
  roles: [urban designer]
  broader: [Urban planning]
- name: Housing policy
  description: Making homes available and affordable.
  aliases: [housing programs, housing development, housing finance]
  in_context: [affordable housing]
  broader: [Urban planning]
- name: Community development
  description: Strengthening neighborhoods and local economies.
  aliases: [neighborhood revitalization, urban redevelopment, urban development]
  in_context: [economic development]
  broader: [Urban planning]
- name: Historic preservation
  description: Protecting buildings and places of heritage value.
  aliases: [heritage conservation, adaptive reuse]
  broader: [Urban planning]
- name: Urban studies
  description: How cities work and change.
  aliases: [gentrification, urban policy, urban theory]
  in_context: [urbanism, urbanization]
  broader: [Urban planning]
- name: Political campaign management
  description: Organizing a run for office.
  aliases: [political campaigns, voter outreach, get out the vote, campaign finance]
  broader: [Elections and voting]
  requires: [Elections and voting]
- name: Judicial politics
  description: How courts and judges act within government.
  aliases: [judicial process]
  broader: [American government]
  requires: [American government]
- name: Constituent services
  description: Helping residents deal with government.
  aliases: [constituent relations, constituent casework, constituent correspondence]
  broader: [Public administration]
- name: Public personnel administration
  description: Staffing government under merit rules.
  aliases: [public sector human resources, merit system principles, public human resource management, public personnel management]
  broader: [Public administration]
  requires: [Public administration]
- name: Public-private partnerships
  description: Delivering public works with private firms.
  broader: [Public administration]
- name: Advocacy campaigns
  description: Mobilizing support to change policy.
  aliases: [policy advocacy, legislative advocacy, grassroots advocacy, issue advocacy]
  broader: [Public policy]
- name: Regulatory policy
  description: Designing and assessing government rules.
  aliases: [regulatory analysis, regulatory impact, regulatory reform]
  broader: [Public policy]
  requires: [Public policy]
- name: International political economy
  description: The politics of trade and global finance.
  aliases: [global political economy]
  broader: [International relations]
  requires: [International relations]
- name: Zoning
  description: Local rules on the use and form of property.
  aliases: [zoning ordinances, zoning codes, zoning regulations, zoning laws, land use entitlements, conditional use permits, planning and zoning]
  in_context: [Zoning]
  broader: [Land use planning]
  requires: [Land use planning]
- name: Transportation planning
  description: Planning how people and goods will move through a region.
  aliases: [transportation policy, transit planning, urban transportation, sustainable transportation]
  roles: [transportation planner]
  broader: [Urban planning]
- name: Economic development planning
  description: Attracting jobs and investment to a place.
  aliases: [local economic development, regional economic development, regional development]
  broader: [Community development]
- name: Workforce development
  description: Training a region's people for its jobs.
  aliases: [job training programs, employment services]
  broader: [Social policy]
- name: Civil service rules
  description: The merit rules for hiring and promoting public staff.
  aliases: [civil service system, merit system]
  in_context: [Civil service rules]
  broader: [Public personnel administration]
- name: Public procurement
  description: Buying for government under its bidding rules.
  aliases: [public purchasing, government procurement, public contracting]
  broader: [Procurement]
- name: Public meetings
  description: Giving notice of, running and recording open hearings.
  aliases: [public hearings, open meeting laws, Brown Act]
  broader: [Public administration]
- name: Election administration
  description: Registering voters and running polls.
  aliases: [voter registration]
  broader: [Elections and voting]
- name: Public works administration
  description: Managing a city's streets, drains and buildings.
  aliases: [public works management]
  broader: [Public administration]
- name: Property assessment
  description: Valuing property for tax.
  aliases: [mass appraisal]
  roles: [tax assessor]
  broader: [Real estate appraisal]
- name: Utility regulation
  description: Setting the rates and rules of power and water companies.
  aliases: [rate design, NERC, FERC]
  broader: [Regulatory policy]
- name: Energy policy
  description: How governments shape the supply and use of energy.
  aliases: [energy security]
  broader: [Public policy]
- name: Immigration policy
  description: How governments decide who may enter and stay.
  aliases: [border policy]
  broader: [Public policy]
- name: Agricultural policy
  description: How governments shape farming and food.
  aliases: [food policy, farm policy]
  broader: [Public policy]
- name: Humanitarian aid
  description: Relieving people in war and disaster.
  aliases: [humanitarian assistance, humanitarian response, disaster relief]
  broader: [International development]
- name: Smart cities
  description: Using data and sensors to run a city.
  aliases: [urban informatics, urban analytics]
  broader: [Urban planning]
- name: Political research methods
  description: Designing studies of politics and testing hypotheses with surveys, cases and data.
  aliases: [political science research methods, research methods in political science, political methodology, political inquiry, quantitative political analysis]
  broader: [Political science]
- name: Public service ethics
  description: Accountability, conflicts of interest and moral choices in government and public policy.
  aliases: [ethics in public administration, administrative ethics, government ethics, ethics and public policy]
  broader: [Public administration]
