field: Social sciences and research methods
origin: model-written
skills:
- name: Research methods
  description: Planning and carrying out systematic inquiry.
  aliases: [research methodology, research techniques, social research, methods of research, empirical research, conduct research, conducting research, scientific method, sociological research methods, social science research methods]
  roles: [research assistant, research associate, research analyst]
- name: Research design
  description: Choosing a study that can answer a question.
  aliases: [study design, hypothesis development, formulating research questions, developing research questions]
  broader: [Research methods]
  requires: [Research methods]
- name: Literature review
  description: Finding and summarizing earlier research.
  aliases: [literature search, review of the literature, annotated bibliography, secondary research, desk research]
  broader: [Research methods]
  requires: [Information literacy]
- name: Research ethics
  description: Protecting participants and reporting honestly.
  aliases: [institutional review board, IRB, responsible conduct of research, research integrity]
  in_context: [human subjects]
  broader: [Research methods]
- name: Quantitative research
  description: Answering questions with numerical evidence.
  aliases: [quantitative studies]
  broader: [Research methods]
  requires: [Statistics]
- name: Qualitative research
  description: Answering questions through talk, text and observation.
  aliases: [qualitative methods, qualitative inquiry, qualitative studies, qualitative and quantitative research]
  broader: [Research methods]
  requires: [Research methods]
- name: Mixed methods research
  description: Combining numerical and qualitative evidence.
  aliases: [mixed methods]
  broader: [Research methods]
  requires: [Qualitative research, Quantitative research]
- name: Survey research
  description: Designing and running questionnaires.
  aliases: [survey design, questionnaire design, survey methods, survey methodology, survey development, survey data, survey analysis]
  roles: [survey researcher]
  broader: [Research methods]
  requires: [Research methods]
- name: Qualtrics
  description: An online survey platform.
  kind: tool
  broader: [Survey research]
  requires: [Survey research]
- name: Research interviewing
  description: Drawing out people's experience in conversation.
  aliases: [in-depth interviews, semi-structured interviews, qualitative interviews]
  broader: [Qualitative research]
  requires: [Qualitative research]
- name: Focus groups
  description: Learning from guided group discussion.
  broader: [Qualitative research]
  requires: [Qualitative research]
- name: Ethnography
  description: Studying people by taking part in their lives.
  aliases: [ethnographic, participant observation]
  roles: [ethnographer]
  broader: [Qualitative research]
- name: Qualitative data analysis
  description: Coding texts and interviews for themes.
  aliases: [thematic analysis, grounded theory, qualitative coding, ATLAS.ti, MAXQDA]
  in_context: [qualitative analysis]
  broader: [Qualitative research]
  requires: [Qualitative research]
- name: Content analysis
  description: Systematically classifying what texts and media say.
  broader: [Research methods]
  requires: [Research methods]
- name: Case study research
  description: Learning from one instance in depth.
  aliases: [case study method, process tracing]
  broader: [Qualitative research]
  requires: [Research methods]
- name: Action research
  description: Studying practice together with those involved.
  aliases: [participatory research, community-based research]
  broader: [Research methods]
- name: Social network analysis
  description: Mapping and measuring ties between people.
  broader: [Quantitative research]
  requires: [Statistics]
- name: Computational social science
  description: Studying society with large data and simulation.
  broader: [Quantitative research]
  requires: [Programming, Quantitative research]
- name: Sociology
  description: How groups and institutions shape people's lives.
  aliases: [sociological]
  in_context: [social institutions, social structure]
  roles: [sociologist]
- name: Social theory
  description: Major explanations of how societies work.
  aliases: [sociological theory]
  broader: [Sociology]
  requires: [Sociology]
- name: Social inequality
  description: How class and status distribute life chances.
  aliases: [social stratification, social class, social mobility, income inequality, economic inequality, poverty and inequality]
  broader: [Sociology]
- name: Social problems
  description: How societies define and address shared harms.
  aliases: [contemporary social issues]
  broader: [Sociology]
- name: Race and ethnicity
  description: How racial and ethnic divisions arise and persist.
  aliases: [race relations, ethnic relations, racialization, critical race theory, racial inequality, racial formation]
  in_context: [racism, Race and ethnicity]
  broader: [Sociology]
- name: Sociology of the family
  description: How marriage and households vary and change.
  aliases: [marriage and family, family sociology, marriage and the family]
  except: [marriage and family therapy, marriage and family therapist]
  broader: [Sociology]
  requires: [Sociology]
- name: Social movements
  description: How people organize to change society.
  aliases: [collective behavior, political sociology]
  in_context: [collective action]
  broader: [Sociology]
- name: Social deviance
  description: How norms are broken and enforced.
  aliases: [deviant behavior]
  in_context: [deviance, social control]
  broader: [Sociology]
  requires: [Sociology]
- name: Sociology of work
  description: How jobs and markets are socially organized.
  aliases: [economic sociology, work and occupations, labor studies]
  broader: [Sociology]
  requires: [Sociology]
- name: Medical sociology
  description: How society shapes health and medicine.
  aliases: [sociology of health, sociology of medicine]
  broader: [Sociology]
  requires: [Sociology]
- name: Urban sociology
  description: Social life in cities and neighborhoods.
  broader: [Sociology]
  requires: [Sociology]
- name: Demography
  description: Measuring births, deaths and population change.
  aliases: [demographic analysis, population studies, demographic methods, demographic transition]
  roles: [demographer]
  broader: [Sociology]
  requires: [Statistics]
- name: Migration studies
  description: Why people move and how they settle.
  aliases: [international migration, forced migration, human migration, diaspora]
  in_context: [transnationalism]
  broader: [Sociology]
- name: Globalization
  description: How the world's economies and cultures interconnect.
  aliases: [global studies]
  broader: [Sociology]
- name: Science and technology studies
  description: How science, technology and society shape each other.
  aliases: [technology and society, science and society, sociology of science]
  broader: [Sociology]
- name: Anthropology
  description: The study of humans across cultures and time.
  aliases: [anthropological]
  roles: [anthropologist]
- name: Cultural anthropology
  description: Comparing how peoples live and make meaning.
  aliases: [social anthropology, sociocultural anthropology, ethnology]
  in_context: [kinship]
  broader: [Anthropology]
- name: Biological anthropology
  description: Human evolution and bodily variation.
  aliases: [physical anthropology, human evolution, paleoanthropology, human origins]
  broader: [Anthropology]
- name: Forensic anthropology
  description: Identifying people from skeletal remains.
  broader: [Biological anthropology]
  requires: [Biological anthropology]
- name: Medical anthropology
  description: How cultures understand illness and healing.
  broader: [Anthropology]
  requires: [Cultural anthropology]
- name: Archaeology
  description: Studying past peoples through material remains.
  aliases: [archaeological, archeology, prehistory]
  roles: [archaeologist, archeologist]
  broader: [Anthropology]
- name: Human geography
  description: How people and places shape each other.
  aliases: [cultural geography]
  roles: [geographer]
  broader: [Geography]
- name: Cultural studies
  description: How culture carries meaning and power.
  aliases: [cultural theory, cultural analysis, popular culture]
  in_context: [material culture]
- name: Gender studies
  description: How gender and sexuality shape lives.
  aliases: [women's studies, feminist theory, feminism, gender and sexuality, masculinities, intersectionality]
  broader: [Cultural studies]
- name: Ethnic studies
  description: The histories and cultures of racialized groups.
  broader: [Cultural studies]
- name: African American studies
  description: Black history, culture and thought.
  aliases: [Black studies, Africana studies, African diaspora, African American history, African American culture]
  broader: [Ethnic studies]
- name: Indigenous studies
  description: The histories and cultures of native peoples.
  aliases: [Native American studies, American Indian studies, Native American history, tribal sovereignty]
  broader: [Ethnic studies]
- name: Disability studies
  description: Disability as a social and cultural experience.
  aliases: [ableism]
  broader: [Cultural studies]
- name: Postcolonial studies
  description: The workings and legacies of empire.
  aliases: [postcolonial, decolonization]
  broader: [Cultural studies]
- name: Field research
  description: Gathering evidence in people's own settings.
  aliases: [ethnographic fieldwork]
  in_context: [fieldwork, Field research]
  broader: [Research methods]
  requires: [Research methods]
- name: Participant recruitment
  description: Finding and enrolling people for a study.
  aliases: [recruit participants, recruiting participants, recruiting research participants]
  broader: [Research methods]
- name: Research synthesis
  description: Drawing findings together into conclusions.
  aliases: [synthesize research, synthesizing research, synthesize findings, affinity mapping]
  broader: [Research methods]
- name: Research administration
  description: Managing the funding and compliance of studies.
  aliases: [sponsored programs, sponsored research, pre-award, post-award]
  roles: [research administrator]
  broader: [Research methods]
- name: Environmental sociology
  description: How societies use and contest nature.
  broader: [Sociology]
  requires: [Sociology]
- name: Food studies
  description: Food as culture, economy and politics.
  aliases: [food and culture, anthropology of food, food and society, food politics]
  broader: [Cultural studies]
- name: Asian American studies
  description: The history and culture of Asian Americans.
  aliases: [Asian American history, Asian American literature, Asian American culture]
  broader: [Ethnic studies]
- name: Latino studies
  description: The history and culture of Latinos in America.
  aliases: [Chicano studies, Latinx studies, Latina/o studies, Latina/Latino studies, Mexican American history]
  broader: [Ethnic studies]
- name: Sexuality studies
  description: How societies shape sexual identity and life.
  aliases: [queer theory, LGBTQ studies, queer studies, transgender studies, history of sexuality]
  broader: [Gender studies]
- name: Archaeological field methods
  description: Surveying and excavating sites.
  aliases: [archaeological excavation, archaeological survey, archaeological fieldwork]
  broader: [Archaeology]
  requires: [Archaeology]
- name: Social justice
  description: Fairness in how a society shares rights and goods.
  aliases: [racial justice, economic justice]
  in_context: [Social justice]
  broader: [Social inequality]
- name: Poverty studies
  description: The causes of poverty and the remedies for it.
  aliases: [anti-poverty, poverty alleviation, poverty reduction, urban poverty]
  broader: [Social inequality]
- name: Marxism
  description: Marx's account of class and capital, and its heirs.
  aliases: [Marxist theory, historical materialism]
  broader: [Social theory]
- name: Critical theory
  description: Analysing society and culture for the power that shapes them.
  aliases: [Frankfurt School]
  broader: [Social theory]
- name: Primatology
  description: The study of apes and monkeys.
  aliases: [primate behavior, primate evolution]
  broader: [Biological anthropology]
- name: Human osteology
  description: Identifying and reading human bones.
  aliases: [osteology, bioarchaeology, skeletal biology]
  broader: [Biological anthropology]
- name: Geography
  description: The study of places, and of people's ties to them.
  aliases: [geographical analysis]
  in_context: [Geography]
  roles: [geographer]
- name: Economic geography
  description: Why industry and trade are where they are.
  aliases: [location theory]
  broader: [Human geography]
- name: Political geography
  description: How power and borders shape places.
  in_context: [geopolitics]
  broader: [Human geography]
- name: Social statistics
  description: Describing social data and testing hypotheses with cross-tabulation, correlation and regression.
  aliases: [statistics for the social sciences, social science statistics, sociological statistics, statistics for social research]
  broader: [Statistics]
- name: Sociology of gender
  description: How gender is socially constructed and shapes inequality in families, work and institutions.
  aliases: [gender and society, sex and gender in society]
  broader: [Sociology]
- name: Sociology of sport
  description: How sport reflects and shapes race, gender, class and culture.
  aliases: [sport and society, sport in society, sport sociology]
  broader: [Sociology]
- name: Anthropological theory
  description: Schools of anthropological thought from evolutionism and functionalism to the present.
  aliases: [history of anthropological theory, history of anthropology, anthropological thought]
  broader: [Anthropology]
  requires: [Cultural anthropology]
- name: Applied anthropology
  description: Using anthropological methods on problems of health, development, business and policy.
  aliases: [practicing anthropology, public anthropology]
  broader: [Anthropology]
  requires: [Cultural anthropology]
- name: Anthropology of religion
  description: Ritual, myth, magic and belief compared across cultures.
  aliases: [magic witchcraft and religion]
  broader: [Anthropology]
- name: Archaeological theory
  description: How archaeologists reason from material remains to past societies.
  aliases: [archaeological method and theory, method and theory in archaeology]
  broader: [Archaeology]
- name: Archaeological laboratory methods
  description: Cataloging, dating and analyzing lithics, ceramics and faunal remains.
  aliases: [laboratory methods in archaeology, artifact analysis, lithic analysis]
  broader: [Archaeology]
- name: World prehistory
  description: The archaeology of human societies from the first foragers to farming and early states.
  aliases: [world archaeology, old world prehistory]
  broader: [Archaeology]
- name: North American archaeology
  description: The archaeological record of North America's peoples from first settlement to European contact.
  aliases: [archaeology of North America, North American prehistory]
  broader: [Archaeology]
- name: Urban geography
  description: The growth, land use and social patterns of cities and systems of cities.
  aliases: [geography of cities]
  broader: [Human geography]
- name: World regional geography
  description: The peoples, environments and economies of the world's major regions.
  aliases: [regional geography, world geography, geography of world regions]
  broader: [Geography]
