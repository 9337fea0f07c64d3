field: Social sciences and humanities
origin: model-written
careers:
- name: Economist
  aliases: [economic analyst, economic consultant, research economist, econometrician, economic research assistant, applied economist]
  description: Uses data and models to explain prices, jobs and the effects of policy.
  soc: ["19-3011"]
  cip: ["45.0601", "45.0603", "45.0602"]
  study_fields: [Economics, Applied Economics]
  education: master
  interests: ICE
  keywords: [economy, markets, data, policy, econ]
  core: [Intermediate microeconomics, Intermediate macroeconomics, Econometrics, Microeconomics, Macroeconomics, Mathematical economics, Game theory, Monetary economics, Public finance, International economics, Labor economics, Industrial organization, Time series analysis, Statistics, Calculus, Linear algebra, Probability]
- name: Environmental Economist
  aliases: [natural resource economist, resource economist, energy economist, ecological economist]
  description: Puts values on natural resources and pollution to guide policy.
  soc: ["19-3011.01"]
  cip: ["03.0204", "45.0602", "01.0103"]
  study_fields: [Environmental Economics, Economics, Agricultural and Resource Economics]
  education: master
  interests: IEC
  keywords: [environment, climate, economy, policy]
  core: [Environmental economics, Cost-benefit analysis, Energy economics, Environmental policy, Intermediate microeconomics, Econometrics, Natural resource management, Public finance, Mathematical economics, Climate change, Environmental science, Microeconomics, Macroeconomics, Geographic information systems, Statistics, Calculus]
- name: Sociologist
  aliases: [social researcher, social scientist, demographer, social science researcher, applied sociologist]
  description: Studies how groups, institutions and inequality shape people's lives.
  soc: ["19-3041"]
  cip: ["45.1101", "45.1102", "45.0501"]
  study_fields: [Sociology]
  education: master
  interests: ISA
  keywords: [society, inequality, people, research]
  core: [Social theory, Research methods, Social statistics, Social inequality, Qualitative research, Race and ethnicity, Social problems, Sociology of gender, Sociology of the family, Demography, Social psychology, Urban sociology, Social deviance, Social movements, Survey research, Sociology of work]
- name: Survey Researcher
  aliases: [survey methodologist, pollster, public opinion researcher, survey analyst]
  description: Designs surveys and analyzes what people answer.
  soc: ["19-3022"]
  cip: ["45.0103", "45.0102", "52.1402"]
  study_fields: [Survey Methodology, Sociology, Statistics, Political Science]
  education: master
  interests: ICE
  keywords: [polls, surveys, opinions, data]
  core: [Survey research, Survey sampling, Research methods, Public opinion, Social statistics, Regression analysis, Categorical data analysis, Statistical computing, Qualitative research, Design of experiments, Market research, Research ethics, Data visualization, Social psychology]
- name: Anthropologist
  aliases: [cultural anthropologist, ethnographer, biological anthropologist, applied anthropologist, forensic anthropologist]
  description: Studies human cultures, languages and evolution.
  soc: ["19-3091"]
  cip: ["45.0201", "45.0204", "45.0202"]
  study_fields: [Anthropology]
  education: master
  interests: IAS
  keywords: [cultures, human origins, fieldwork, travel]
  core: [Cultural anthropology, Biological anthropology, Anthropological theory, Ethnography, Archaeology, Sociolinguistics, Applied anthropology, Medical anthropology, Anthropology of religion, Indigenous studies, Human osteology, Primatology, Qualitative research, Social statistics]
- name: Archaeologist
  aliases: [archeologist, archaeological field technician, cultural resources specialist, field archaeologist]
  description: Excavates and interprets what past peoples left behind.
  soc: ["19-3091"]
  cip: ["45.0301", "45.0201"]
  study_fields: [Archaeology, Anthropology]
  education: master
  interests: IRA
  keywords: [digs, artifacts, ancient history, ruins]
  core: [Archaeological field methods, Archaeological theory, World prehistory, Archaeological laboratory methods, Cultural heritage management, North American archaeology, Human osteology, Biological anthropology, Cultural anthropology, Geographic information systems, Ancient history, Indigenous studies, Geology, Museum studies, Statistics]
- name: Historian
  aliases: [public historian, historical researcher, architectural historian, historic preservation specialist, genealogist]
  description: Researches the past from its records and explains it.
  soc: ["19-3093"]
  cip: ["54.0101", "54.0105", "54.0102"]
  study_fields: [History, Public History]
  education: master
  interests: IAS
  keywords: [history, the past, archives, museums]
  core: [Historical research, United States history, World history, European history, Public history, Ancient history, Medieval history, Asian history, Latin American history, African history, Middle Eastern history, Oral history, Archival management, Historic preservation, Intellectual history, Digital humanities]
- name: Political Scientist
  aliases: [political analyst, political researcher, political risk analyst, elections analyst]
  description: Studies how governments, elections and political ideas work.
  soc: ["19-3094"]
  cip: ["45.1001", "45.1002"]
  study_fields: [Political Science, Government]
  education: master
  interests: IAE
  keywords: [politics, government, elections, research, poli sci]
  core: [American government, Comparative politics, International relations, Political theory, Political research methods, Elections and voting, Public opinion, Legislative process, Constitutional law, Public policy, Political economy, State and local government, Foreign policy, Judicial politics, Social statistics, Game theory]
- name: Geographer
  aliases: [human geographer, physical geographer, geographic analyst, economic geographer]
  description: Studies places and how people and environments shape each other.
  soc: ["19-3092"]
  cip: ["45.0701", "45.0702"]
  study_fields: [Geography]
  education: bachelor
  interests: IRA
  keywords: [maps, places, cities, environment]
  core: [Human geography, Physical geography, Geographic information systems, World regional geography, Cartography, Spatial analysis, Remote sensing, Urban geography, Economic geography, Political geography, Environment and society, Climate science, Geomorphology, Demography, Research methods, Statistics]
- name: Philosopher
  aliases: [ethicist, bioethicist, philosophy researcher, applied ethicist]
  description: Examines arguments about knowledge, reality and right action, usually at a university.
  soc: ["25-1126"]
  cip: ["38.0101", "38.0103"]
  study_fields: [Philosophy]
  education: doctorate
  interests: IAS
  keywords: [big questions, ethics, logic, ideas]
  core: [Mathematical logic, Ethics, Ancient philosophy, Modern philosophy, Epistemology, Metaphysics, Philosophy of mind, Political theory, Philosophy of science, Philosophy of language, Informal logic, Continental philosophy, Aesthetics, Philosophy of religion]
