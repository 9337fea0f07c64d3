field: Humanities and libraries
origin: model-written
skills:
- name: History
  description: Studying the past from its evidence.
  aliases: [historical analysis, historical thinking, historical interpretation, social history, cultural history]
  in_context: [History]
  roles: [historian]
- name: Historical research
  description: Finding and weighing sources about the past.
  aliases: [historiography, historical methods, archival research, historical writing, historiographical, historian's craft, research methods in history]
  in_context: [primary sources]
  broader: [History]
  requires: [History]
- name: Oral history
  description: Recording people's memories as evidence.
  broader: [Historical research]
- name: Public history
  description: Presenting the past to general audiences.
  broader: [History]
- name: World history
  description: The human past across regions.
  aliases: [global history, world civilizations]
  broader: [History]
- name: United States history
  description: The American past from colonies to the present.
  aliases: [American history, U.S. history, US history, history of the United States, American Revolution, American Civil War, colonial America]
  broader: [History]
- name: European history
  description: Europe's past and its wider influence.
  aliases: [Western civilization, modern Europe, French Revolution, British history, history of Europe, French history, medieval England]
  broader: [History]
- name: Ancient history
  description: The earliest civilizations through the fall of Rome.
  aliases: [ancient Rome, Roman Empire, ancient Egypt, ancient Near East, classical antiquity, classical civilization, ancient civilizations]
  in_context: [ancient Greece]
  broader: [History]
- name: Medieval history
  description: The world between antiquity and the Renaissance.
  aliases: [medieval Europe, Byzantine Empire, Crusades, Middle Ages]
  except: [middle age]
  broader: [History]
- name: Asian history
  description: The past of East, South and Southeast Asia.
  aliases: [Chinese history, Japanese history, modern China, modern Japan, Korean history, history of China, history of Japan, history of Korea, traditional China, East Asian civilizations]
  broader: [History]
- name: African history
  description: The past of Africa's peoples and states.
  aliases: [history of Africa, African studies, modern Africa]
  broader: [History]
- name: Latin American history
  description: The past of Latin America and the Caribbean.
  aliases: [history of Latin America, colonial Latin America, Mexican history, Latin American studies, history of Mexico]
  broader: [History]
- name: Middle Eastern history
  description: The past of the Middle East and North Africa.
  aliases: [modern Middle East, Ottoman Empire, Islamic history, Middle Eastern studies]
  broader: [History]
- name: Military history
  description: Wars and how they were fought.
  aliases: [history of warfare]
  broader: [History]
- name: History of science
  description: How science, medicine and technology developed.
  aliases: [history of technology, scientific revolution]
  broader: [History]
- name: Intellectual history
  description: How ideas developed over time.
  aliases: [history of ideas]
  broader: [History]
- name: Philosophy
  description: Reasoning about knowledge, reality and value.
  aliases: [philosophical problems, philosophical texts, philosophical analysis, philosophical inquiry, philosophical theories, Eastern philosophy, contemporary philosophy, philosophical approaches, philosophical questions, philosophical issues]
  in_context: [Philosophy]
  roles: [philosopher]
- name: Ethics
  description: Reasoning about right and wrong.
  aliases: [moral philosophy, ethical theory, moral theory, applied ethics, moral reasoning, ethical reasoning, metaethics, utilitarianism]
  in_context: [Ethics]
  broader: [Philosophy]
- name: Technology ethics
  description: Moral questions raised by computing and engineering.
  aliases: [ethics of technology]
  broader: [Ethics]
- name: Environmental ethics
  description: Moral duties toward nature and animals.
  aliases: [animal ethics, environmental philosophy]
  broader: [Ethics]
- name: Informal logic
  description: Judging everyday arguments and spotting fallacies.
  aliases: [fallacies, argument analysis, inductive reasoning, deductive reasoning, logic and critical thinking, logic and reasoning]
  broader: [Philosophy]
- name: Epistemology
  description: What knowledge is and how we get it.
  aliases: [theory of knowledge]
  broader: [Philosophy]
  requires: [Philosophy]
- name: Metaphysics
  description: The basic nature of reality.
  aliases: [free will]
  in_context: [metaphysical]
  broader: [Philosophy]
  requires: [Philosophy]
- name: Philosophy of mind
  description: What minds and consciousness are.
  aliases: [mind-body problem]
  broader: [Philosophy]
  requires: [Philosophy]
- name: Philosophy of science
  description: How science explains and justifies its claims.
  aliases: [scientific explanation]
  broader: [Philosophy]
  requires: [Philosophy]
- name: Philosophy of language
  description: How words mean and refer.
  broader: [Philosophy]
  requires: [Philosophy]
- name: Aesthetics
  description: The nature of art and beauty.
  aliases: [philosophy of art, aesthetic theory]
  in_context: [Aesthetics]
  broader: [Philosophy]
- name: History of philosophy
  description: The major thinkers from antiquity onward.
  aliases: [medieval philosophy]
  broader: [Philosophy]
- name: Continental philosophy
  description: European thought on existence and experience.
  aliases: [existentialism, Nietzsche, Heidegger, Hegel]
  in_context: [phenomenology]
  broader: [Philosophy]
  requires: [Philosophy]
- name: Religious studies
  description: The beliefs and practices of the world's faiths.
  aliases: [world religions, comparative religion, religious traditions, study of religion]
- name: Theology
  description: Systematic reflection on God and faith.
  in_context: [theological]
  roles: [theologian]
  broader: [Religious studies]
- name: Biblical studies
  description: Reading the Bible in its historical setting.
  aliases: [Hebrew Bible, New Testament, Old Testament, biblical interpretation, exegesis]
  broader: [Religious studies]
- name: Islamic studies
  description: The texts, law and cultures of Islam.
  aliases: [Islam, Quran, Qur'an, Islamic law]
  broader: [Religious studies]
- name: Jewish studies
  description: Jewish texts, history and culture.
  aliases: [Judaism, Jewish history, Talmud]
  broader: [Religious studies]
- name: Asian religions
  description: Buddhist, Hindu and other Asian traditions.
  aliases: [Buddhism, Hinduism, Confucianism, Daoism, Taoism]
  broader: [Religious studies]
- name: Pastoral ministry
  description: Leading worship and caring for a congregation.
  aliases: [pastoral care, homiletics, preaching, youth ministry]
  roles: [pastor, chaplain, clergy]
  broader: [Religious studies]
  requires: [Theology]
- name: Mythology and folklore
  description: Traditional stories and what they mean.
  aliases: [mythology, folklore, fairy tales, folktales]
  broader: [Literature]
- name: Literature
  description: Reading and interpreting imaginative writing.
  aliases: [literary studies, literary works, literary texts, literary history, literary genres]
  in_context: [Literature]
- name: Literary analysis
  description: Interpreting how texts create meaning.
  aliases: [literary interpretation, literary criticism]
  in_context: [close reading, textual analysis]
  broader: [Literature]
- name: Literary theory
  description: Frameworks for thinking about texts.
  aliases: [poststructuralism, narratology, structuralism]
  broader: [Literature]
  requires: [Literary analysis]
- name: American literature
  description: Writing from the United States.
  aliases: [American fiction, American novel, American poetry, American writers]
  broader: [Literature]
- name: British literature
  description: Writing from Britain and Ireland.
  aliases: [English literature, Victorian literature, Chaucer, Renaissance literature, medieval literature, Irish literature]
  broader: [Literature]
- name: Shakespeare
  description: The plays and poems of William Shakespeare.
  aliases: [Shakespearean]
  broader: [British literature]
- name: World literature
  description: Writing from many languages and traditions.
  aliases: [comparative literature, literature in translation, French literature, Spanish literature, Russian literature, German literature, Chinese literature, Japanese literature]
  broader: [Literature]
- name: Poetry
  description: Reading and interpreting poems.
  aliases: [poetic form, modern poetry, American poetry and poetics, poetics]
  in_context: [poems, Poetry]
  broader: [Literature]
- name: Prose fiction
  description: Reading and interpreting novels and stories.
  aliases: [short stories, short fiction, science fiction, graphic novels, contemporary fiction]
  broader: [Literature]
- name: Children's literature
  description: Books written for young readers.
  aliases: [young adult literature, picture books, adolescent literature]
  broader: [Literature]
- name: Digital humanities
  description: Studying culture with computational methods.
  aliases: [text encoding, digital scholarship]
  broader: [Literature]
- name: Library science
  description: Organizing information and helping people find it.
  aliases: [librarianship, library and information science, library operations]
  in_context: [library services]
  roles: [librarian, library assistant, library technician]
- name: Cataloging
  description: Describing and classifying a collection's items.
  aliases: [Dewey Decimal, MARC records, Library of Congress classification, bibliographic records, Dublin Core]
  in_context: [Cataloging]
  roles: [cataloger]
  broader: [Library science]
  requires: [Library science]
- name: Reference services
  description: Helping library users answer their questions.
  aliases: [reference desk, reference interview, readers' advisory, library instruction]
  broader: [Library science]
  requires: [Information literacy]
- name: Collection development
  description: Selecting and weeding a library's holdings.
  aliases: [library collections, library acquisitions]
  broader: [Library science]
  requires: [Library science]
- name: Library circulation
  description: Lending, returning and shelving library items.
  aliases: [circulation desk, interlibrary loan, integrated library system, shelving books, library shelving]
  roles: [library clerk]
  broader: [Library science]
- name: Archival management
  description: Appraising and preserving records of lasting value.
  aliases: [archival science, finding aids, special collections, archival processing]
  roles: [archivist]
  broader: [Library science]
- name: Museum studies
  description: Caring for and presenting collections.
  aliases: [museology, museum collections, exhibition planning, curatorial practice, curatorial studies]
  in_context: [curatorial]
  roles: [curator, museum registrar]
- name: Art conservation
  description: Stabilizing and restoring artworks and artifacts.
  aliases: [art restoration, art handling, preventive conservation]
  roles: [conservator]
  broader: [Museum studies]
- name: Early modern history
  description: The world from the Renaissance to the revolutions.
  aliases: [early modern Europe, Protestant Reformation, Renaissance and Reformation, Italian Renaissance, Atlantic world]
  broader: [History]
- name: Russian and Soviet history
  description: The past of Russia and its empires.
  aliases: [Russian history, Soviet Union, Soviet history, imperial Russia]
  broader: [History]
- name: Cold War history
  description: The global rivalry that followed 1945.
  aliases: [Cold War]
  broader: [History]
- name: History of slavery
  description: Enslavement, resistance and abolition.
  aliases: [slave trade, slavery and emancipation, Atlantic slavery, American slavery]
  broader: [History]
- name: Holocaust and genocide studies
  description: The causes and memory of mass murder.
  aliases: [Holocaust, genocide]
  broader: [History]
- name: Environmental history
  description: How people and nature have changed each other.
  broader: [History]
- name: Classical literature
  description: The writing of ancient Greece and Rome.
  aliases: [Greek tragedy, Latin literature, Greek literature, Roman literature, Homeric, Latin poetry, Virgil, Ovid]
  broader: [Literature]
- name: African American literature
  description: Writing by Black Americans.
  aliases: [Harlem Renaissance, Black literature, slave narratives]
  broader: [American literature]
- name: Christianity
  description: The history, beliefs and practices of the Christian churches.
  aliases: [church history, Christian thought]
  broader: [Religious studies]
- name: Colonialism and empire
  description: The history and effects of one people's rule over others.
  aliases: [colonialism, imperialism, colonial rule, colonial history]
  broader: [History]
- name: African literature
  description: Writing from Africa.
  aliases: [African fiction, African novel]
  broader: [World literature]
- name: Latin American literature
  description: Writing from Latin America.
  aliases: [Spanish American literature, Latin American fiction]
  broader: [World literature]
- name: Jewish literature
  description: Writing by and about Jews.
  aliases: [Yiddish literature, Hebrew literature]
  broader: [World literature]
- name: Latino literature
  description: Writing by Latinos in the United States.
  aliases: [Latina/o literature, Latina literature, Chicano literature, Latinx literature]
  broader: [American literature]
- name: Women's writing
  description: Literature by women.
  aliases: [women writers, women's literature]
  broader: [Literature]
- name: Feminist philosophy
  description: Philosophy that examines gender and power.
  aliases: [feminist ethics, feminist epistemology]
  broader: [Philosophy]
- name: Cultural heritage management
  description: Protecting the sites and objects of the past.
  aliases: [cultural resource management, heritage management, heritage studies]
  broader: [Archaeology]
- name: Digital preservation
  description: Keeping digital records readable for the long term.
  aliases: [digital curation, digital archives]
  broader: [Archival management]
- name: Genealogy
  description: Tracing family lines through records.
  aliases: [genealogical research, family history research]
  in_context: [Genealogy]
  broader: [Historical research]
- name: Ancient philosophy
  description: Greek and Roman thought from the Presocratics through Plato and Aristotle to the Stoics.
  aliases: [Greek philosophy, Plato, Aristotle]
  broader: [History of philosophy]
- name: Modern philosophy
  description: Rationalism and empiricism from Descartes through Locke and Hume to Kant.
  aliases: [early modern philosophy, Kant, Descartes]
  broader: [History of philosophy]
- name: Philosophy of religion
  description: Arguments about the existence of God, the problem of evil, and faith and reason.
  aliases: [philosophical theology]
  broader: [Philosophy]
