field: Languages and linguistics
origin: model-written
skills:
- name: World languages
  description: Speaking and reading languages besides one's first.
  aliases: [foreign language, second language proficiency]
- name: Bilingual communication
  description: Working fluently in two or more languages.
  aliases: [multilingual skills, fully bilingual, bilingual skills, bilingual in, bilingual preferred, bilingual English]
  in_context: [bilingual]
  except: [bilingual education]
  broader: [World languages]
- name: English as a second language
  description: Learning English as a speaker of another language.
  aliases: [English for academic purposes, academic English, English for speakers of other languages]
  in_context: [ESL, English as a second language]
  broader: [World languages]
- name: Spanish
  description: Speaking, reading and writing the Spanish language.
  aliases: [Spanish language]
  except: [Spanish colonial, Spanish conquest, Spanish empire, Spanish America, Spanish American, Spanish Civil War, taught in Spanish, conducted in Spanish, Spanish Caribbean]
  broader: [World languages]
- name: French
  description: Speaking, reading and writing the French language.
  aliases: [French language, fluent in French, fluency in French, proficiency in French, French fluency, French proficiency, French speaking, speak French, French speaker, English and French, French and English, elementary French, beginning French, intermediate French, advanced French, conversational French, business French, spoken French, written French, French grammar, French conversation, French I, French II, first-year French, second-year French]
  in_context: [French]
  except: [taught in French, conducted in French]
  broader: [World languages]
- name: German
  description: Speaking, reading and writing the German language.
  aliases: [German language, fluent in German, fluency in German, proficiency in German, German fluency, German proficiency, German speaking, speak German, German speaker, English and German, German and English, elementary German, beginning German, intermediate German, advanced German, conversational German, business German, spoken German, written German, German grammar, German conversation, German I, German II]
  in_context: [German]
  broader: [World languages]
- name: Italian
  description: Speaking, reading and writing the Italian language.
  aliases: [Italian language, fluent in Italian, fluency in Italian, proficiency in Italian, Italian fluency, Italian proficiency, Italian speaking, speak Italian, Italian speaker, English and Italian, Italian and English, elementary Italian, beginning Italian, intermediate Italian, advanced Italian, conversational Italian, business Italian, spoken Italian, written Italian, Italian grammar, Italian conversation, Italian I, Italian II, first-year Italian, second-year Italian, accelerated Italian]
  in_context: [Italian]
  broader: [World languages]
- name: Portuguese
  description: Speaking, reading and writing the Portuguese language.
  aliases: [Portuguese language]
  broader: [World languages]
- name: Russian
  description: Speaking, reading and writing the Russian language.
  aliases: [Russian language, fluent in Russian, fluency in Russian, proficiency in Russian, Russian fluency, Russian proficiency, Russian speaking, speak Russian, Russian speaker, English and Russian, Russian and English, elementary Russian, beginning Russian, intermediate Russian, advanced Russian, conversational Russian, business Russian, spoken Russian, written Russian, Russian grammar, Russian conversation, Russian I, Russian II]
  in_context: [Russian]
  broader: [World languages]
- name: Japanese
  description: Speaking, reading and writing the Japanese language.
  aliases: [Japanese language, fluent in Japanese, fluency in Japanese, proficiency in Japanese, Japanese fluency, Japanese proficiency, Japanese speaking, speak Japanese, Japanese speaker, English and Japanese, Japanese and English, elementary Japanese, beginning Japanese, intermediate Japanese, advanced Japanese, conversational Japanese, business Japanese, spoken Japanese, written Japanese, Japanese grammar, Japanese conversation, Japanese I, Japanese II, first-year Japanese, second-year Japanese, third-year Japanese]
  in_context: [Japanese]
  broader: [World languages]
- name: Korean
  description: Speaking, reading and writing the Korean language.
  aliases: [Korean language, fluent in Korean, fluency in Korean, proficiency in Korean, Korean fluency, Korean proficiency, Korean speaking, speak Korean, Korean speaker, English and Korean, Korean and English, elementary Korean, beginning Korean, intermediate Korean, advanced Korean, conversational Korean, business Korean, spoken Korean, written Korean, Korean grammar, Korean conversation, Korean I, Korean II]
  in_context: [Korean]
  broader: [World languages]
- name: Arabic
  description: Speaking, reading and writing the Arabic language.
  aliases: [Arabic language]
  broader: [World languages]
- name: Hindi
  description: Speaking, reading and writing the Hindi language.
  aliases: [Hindi language]
  broader: [World languages]
- name: Vietnamese
  description: Speaking, reading and writing the Vietnamese language.
  aliases: [Vietnamese language, fluent in Vietnamese, fluency in Vietnamese, proficiency in Vietnamese, Vietnamese fluency, Vietnamese proficiency, Vietnamese speaking, speak Vietnamese, Vietnamese speaker, English and Vietnamese, Vietnamese and English, elementary Vietnamese, beginning Vietnamese, intermediate Vietnamese, advanced Vietnamese, conversational Vietnamese, business Vietnamese, spoken Vietnamese, written Vietnamese, Vietnamese grammar, Vietnamese conversation, Vietnamese I, Vietnamese II]
  in_context: [Vietnamese]
  broader: [World languages]
- name: Dutch
  description: Speaking, reading and writing the Dutch language.
  aliases: [Dutch language, fluent in Dutch, fluency in Dutch, proficiency in Dutch, Dutch fluency, Dutch proficiency, Dutch speaking, speak Dutch, Dutch speaker, English and Dutch, Dutch and English, elementary Dutch, beginning Dutch, intermediate Dutch, advanced Dutch, conversational Dutch, business Dutch, spoken Dutch, written Dutch, Dutch grammar, Dutch conversation, Dutch I, Dutch II]
  in_context: [Dutch]
  broader: [World languages]
- name: Turkish
  description: Speaking, reading and writing the Turkish language.
  aliases: [Turkish language, fluent in Turkish, fluency in Turkish, proficiency in Turkish, Turkish fluency, Turkish proficiency, Turkish speaking, speak Turkish, Turkish speaker, English and Turkish, Turkish and English, elementary Turkish, beginning Turkish, intermediate Turkish, advanced Turkish, conversational Turkish, business Turkish, spoken Turkish, written Turkish, Turkish grammar, Turkish conversation, Turkish I, Turkish II]
  in_context: [Turkish]
  broader: [World languages]
- name: Hebrew
  description: Speaking, reading and writing the Hebrew language.
  aliases: [Hebrew language, fluent in Hebrew, fluency in Hebrew, proficiency in Hebrew, Hebrew fluency, Hebrew proficiency, Hebrew speaking, speak Hebrew, Hebrew speaker, English and Hebrew, Hebrew and English, elementary Hebrew, beginning Hebrew, intermediate Hebrew, advanced Hebrew, conversational Hebrew, business Hebrew, spoken Hebrew, written Hebrew, Hebrew grammar, Hebrew conversation, Hebrew I, Hebrew II, Biblical Hebrew, first-year Hebrew, Modern Hebrew]
  in_context: [Hebrew]
  broader: [World languages]
- name: Swedish
  description: Speaking, reading and writing the Swedish language.
  aliases: [Swedish language, fluent in Swedish, fluency in Swedish, proficiency in Swedish, Swedish fluency, Swedish proficiency, Swedish speaking, speak Swedish, Swedish speaker, English and Swedish, Swedish and English, elementary Swedish, beginning Swedish, intermediate Swedish, advanced Swedish, conversational Swedish, business Swedish, spoken Swedish, written Swedish, Swedish grammar, Swedish conversation, Swedish I, Swedish II]
  in_context: [Swedish]
  broader: [World languages]
- name: Danish
  description: Speaking, reading and writing the Danish language.
  aliases: [Danish language, fluent in Danish, fluency in Danish, proficiency in Danish, Danish fluency, Danish proficiency, Danish speaking, speak Danish, Danish speaker, English and Danish, Danish and English, elementary Danish, beginning Danish, intermediate Danish, advanced Danish, conversational Danish, business Danish, spoken Danish, written Danish, Danish grammar, Danish conversation, Danish I, Danish II]
  in_context: [Danish]
  broader: [World languages]
- name: Norwegian
  description: Speaking, reading and writing the Norwegian language.
  aliases: [Norwegian language, fluent in Norwegian, fluency in Norwegian, proficiency in Norwegian, Norwegian fluency, Norwegian proficiency, Norwegian speaking, speak Norwegian, Norwegian speaker, English and Norwegian, Norwegian and English, elementary Norwegian, beginning Norwegian, intermediate Norwegian, advanced Norwegian, conversational Norwegian, business Norwegian, spoken Norwegian, written Norwegian, Norwegian grammar, Norwegian conversation, Norwegian I, Norwegian II]
  in_context: [Norwegian]
  broader: [World languages]
- name: Finnish
  description: Speaking, reading and writing the Finnish language.
  aliases: [Finnish language, fluent in Finnish, fluency in Finnish, proficiency in Finnish, Finnish fluency, Finnish proficiency, Finnish speaking, speak Finnish, Finnish speaker, English and Finnish, Finnish and English, elementary Finnish, beginning Finnish, intermediate Finnish, advanced Finnish, conversational Finnish, business Finnish, spoken Finnish, written Finnish, Finnish grammar, Finnish conversation, Finnish I, Finnish II]
  in_context: [Finnish]
  broader: [World languages]
- name: Czech
  description: Speaking, reading and writing the Czech language.
  aliases: [Czech language, fluent in Czech, fluency in Czech, proficiency in Czech, Czech fluency, Czech proficiency, Czech speaking, speak Czech, Czech speaker, English and Czech, Czech and English, elementary Czech, beginning Czech, intermediate Czech, advanced Czech, conversational Czech, business Czech, spoken Czech, written Czech, Czech grammar, Czech conversation, Czech I, Czech II]
  in_context: [Czech]
  broader: [World languages]
- name: Romanian
  description: Speaking, reading and writing the Romanian language.
  aliases: [Romanian language, fluent in Romanian, fluency in Romanian, proficiency in Romanian, Romanian fluency, Romanian proficiency, Romanian speaking, speak Romanian, Romanian speaker, English and Romanian, Romanian and English, elementary Romanian, beginning Romanian, intermediate Romanian, advanced Romanian, conversational Romanian, business Romanian, spoken Romanian, written Romanian, Romanian grammar, Romanian conversation, Romanian I, Romanian II]
  in_context: [Romanian]
  broader: [World languages]
- name: Hungarian
  description: Speaking, reading and writing the Hungarian language.
  aliases: [Hungarian language, fluent in Hungarian, fluency in Hungarian, proficiency in Hungarian, Hungarian fluency, Hungarian proficiency, Hungarian speaking, speak Hungarian, Hungarian speaker, English and Hungarian, Hungarian and English, elementary Hungarian, beginning Hungarian, intermediate Hungarian, advanced Hungarian, conversational Hungarian, business Hungarian, spoken Hungarian, written Hungarian, Hungarian grammar, Hungarian conversation, Hungarian I, Hungarian II]
  in_context: [Hungarian]
  broader: [World languages]
- name: Ukrainian
  description: Speaking, reading and writing the Ukrainian language.
  aliases: [Ukrainian language, fluent in Ukrainian, fluency in Ukrainian, proficiency in Ukrainian, Ukrainian fluency, Ukrainian proficiency, Ukrainian speaking, speak Ukrainian, Ukrainian speaker, English and Ukrainian, Ukrainian and English, elementary Ukrainian, beginning Ukrainian, intermediate Ukrainian, advanced Ukrainian, conversational Ukrainian, business Ukrainian, spoken Ukrainian, written Ukrainian, Ukrainian grammar, Ukrainian conversation, Ukrainian I, Ukrainian II]
  in_context: [Ukrainian]
  broader: [World languages]
- name: Thai
  description: Speaking, reading and writing the Thai language.
  aliases: [Thai language, fluent in Thai, fluency in Thai, proficiency in Thai, Thai fluency, Thai proficiency, Thai speaking, speak Thai, Thai speaker, English and Thai, Thai and English, elementary Thai, beginning Thai, intermediate Thai, advanced Thai, conversational Thai, business Thai, spoken Thai, written Thai, Thai grammar, Thai conversation, Thai I, Thai II]
  in_context: [Thai]
  broader: [World languages]
- name: Indonesian
  description: Speaking, reading and writing the Indonesian language.
  aliases: [Indonesian language, fluent in Indonesian, fluency in Indonesian, proficiency in Indonesian, Indonesian fluency, Indonesian proficiency, Indonesian speaking, speak Indonesian, Indonesian speaker, English and Indonesian, Indonesian and English, elementary Indonesian, beginning Indonesian, intermediate Indonesian, advanced Indonesian, conversational Indonesian, business Indonesian, spoken Indonesian, written Indonesian, Indonesian grammar, Indonesian conversation, Indonesian I, Indonesian II]
  in_context: [Indonesian]
  broader: [World languages]
- name: Malay
  description: Speaking, reading and writing the Malay language.
  aliases: [Malay language]
  broader: [World languages]
- name: Bengali
  description: Speaking, reading and writing the Bengali language.
  aliases: [Bengali language]
  broader: [World languages]
- name: Urdu
  description: Speaking, reading and writing the Urdu language.
  aliases: [Urdu language]
  broader: [World languages]
- name: Punjabi
  description: Speaking, reading and writing the Punjabi language.
  aliases: [Punjabi language]
  broader: [World languages]
- name: Tamil
  description: Speaking, reading and writing the Tamil language.
  aliases: [Tamil language]
  broader: [World languages]
- name: Swahili
  description: Speaking, reading and writing the Swahili language.
  aliases: [Swahili language]
  broader: [World languages]
- name: Cantonese
  description: Speaking, reading and writing the Cantonese language.
  aliases: [Cantonese language]
  broader: [World languages]
- name: Armenian
  description: Speaking, reading and writing the Armenian language.
  aliases: [Armenian language, fluent in Armenian, fluency in Armenian, proficiency in Armenian, Armenian fluency, Armenian proficiency, Armenian speaking, speak Armenian, Armenian speaker, English and Armenian, Armenian and English, elementary Armenian, beginning Armenian, intermediate Armenian, advanced Armenian, conversational Armenian, business Armenian, spoken Armenian, written Armenian, Armenian grammar, Armenian conversation, Armenian I, Armenian II]
  in_context: [Armenian]
  broader: [World languages]
- name: Somali
  description: Speaking, reading and writing the Somali language.
  aliases: [Somali language, fluent in Somali, fluency in Somali, proficiency in Somali, Somali fluency, Somali proficiency, Somali speaking, speak Somali, Somali speaker, English and Somali, Somali and English, elementary Somali, beginning Somali, intermediate Somali, advanced Somali, conversational Somali, business Somali, spoken Somali, written Somali, Somali grammar, Somali conversation, Somali I, Somali II]
  in_context: [Somali]
  broader: [World languages]
- name: Mandarin Chinese
  description: Speaking, reading and writing standard Chinese.
  aliases: [Mandarin, Chinese language, fluent in Chinese, fluency in Chinese, English and Chinese, Chinese and English, elementary Chinese, beginning Chinese, intermediate Chinese, advanced Chinese, spoken Chinese, written Chinese, Chinese characters, business Chinese, first-year Chinese, second-year Chinese, third-year Chinese, fourth-year Chinese]
  in_context: [Chinese]
  broader: [World languages]
- name: Polish
  description: Speaking, reading and writing the Polish language.
  aliases: [Polish language, fluent in Polish, fluency in Polish, English and Polish, Polish and English, elementary Polish, intermediate Polish, third-year Polish, fourth-year Polish]
  in_context: [Polish]
  broader: [World languages]
- name: Persian
  description: Speaking, reading and writing the Persian language.
  aliases: [Farsi, Persian language, elementary Persian, intermediate Persian]
  in_context: [Persian]
  broader: [World languages]
- name: Tagalog
  description: Speaking, reading and writing the Tagalog language.
  aliases: [Filipino language]
  broader: [World languages]
- name: Haitian Creole
  description: Speaking, reading and writing Haitian Creole.
  broader: [World languages]
- name: Greek
  description: Reading and speaking ancient or modern Greek.
  aliases: [Greek language, elementary Greek, intermediate Greek, Attic Greek, Greek grammar, Koine, fluent in Greek, Modern Greek, elementary ancient Greek]
  in_context: [Greek]
  broader: [World languages]
- name: Latin
  description: Reading the language of ancient Rome.
  aliases: [Latin language, elementary Latin, intermediate Latin, Latin grammar, Latin prose, classical Latin, beginning Latin]
  in_context: [Latin]
  except: [Latin America, Latin American]
  broader: [World languages]
- name: Sanskrit
  description: Reading the classical language of India.
  broader: [World languages]
- name: American Sign Language
  description: The signed language of Deaf Americans.
  aliases: [ASL, sign language]
  roles: [sign language interpreter]
  broader: [World languages]
- name: Translation
  description: Rendering written text in another language.
  aliases: [language translation, translation studies, literary translation, document translation, translate documents, technical translation, translation and interpretation, translation theory]
  in_context: [Translation]
  roles: [translator]
  broader: [World languages]
  requires: [World languages]
- name: Language interpreting
  description: Rendering speech in another language as it happens.
  aliases: [simultaneous interpreting, consecutive interpreting, simultaneous interpretation, consecutive interpretation, sight translation, language interpretation]
  roles: [interpreter]
  broader: [World languages]
  requires: [Bilingual communication]
- name: Content localization
  description: Adapting products and text for other locales.
  aliases: [transcreation, translation and localization]
  in_context: [localization]
  roles: [localization specialist]
  broader: [Translation]
  requires: [Translation]
- name: Computer-assisted translation
  description: Translating with memories and term databases.
  kind: tool
  aliases: [CAT tools, Trados, memoQ, translation memory]
  broader: [Translation]
  requires: [Translation]
- name: Linguistics
  description: The scientific study of language.
  aliases: [linguistic theory, linguistic analysis, language structure]
  roles: [linguist]
- name: Phonetics
  description: How speech sounds are made and heard.
  aliases: [phonetic transcription, International Phonetic Alphabet]
  broader: [Linguistics]
- name: Phonology
  description: How languages organize their sounds.
  aliases: [phonological theory, phonological analysis]
  broader: [Linguistics]
  requires: [Phonetics]
- name: Linguistic morphology
  description: How words are built from parts.
  aliases: [word formation, morphemes, morphosyntax]
  in_context: [morphology]
  broader: [Linguistics]
  requires: [Linguistics]
- name: Syntactic theory
  description: How words combine into sentences.
  aliases: [generative grammar, syntactic structure, phrase structure, Syntax I, Syntax II, Syntax III]
  in_context: [syntax]
  broader: [Linguistics]
  requires: [Linguistics]
- name: Linguistic semantics
  description: How words and sentences carry meaning.
  aliases: [lexical semantics, semantic theory, formal semantics, Semantics I, Semantics II, Semantics III]
  in_context: [semantics]
  broader: [Linguistics]
  requires: [Linguistics]
- name: Pragmatics
  description: How context shapes what speakers mean.
  aliases: [speech acts, implicature]
  in_context: [Pragmatics]
  broader: [Linguistics]
  requires: [Linguistics]
- name: Discourse analysis
  description: Studying language in real texts and talk.
  aliases: [conversation analysis]
  broader: [Linguistics]
  requires: [Linguistics]
- name: Sociolinguistics
  description: How language varies with society.
  aliases: [language variation, dialectology, language and society, linguistic anthropology, language policy, sociolinguistic]
  broader: [Linguistics]
  requires: [Linguistics]
- name: Historical linguistics
  description: How languages change over time.
  aliases: [language change, etymology, philology, history of the English language]
  broader: [Linguistics]
  requires: [Linguistics]
- name: Psycholinguistics
  description: How the mind learns and processes language.
  aliases: [neurolinguistics, psychology of language, psycholinguistic]
  broader: [Linguistics]
  requires: [Linguistics]
- name: Second language acquisition
  description: How people learn additional languages.
  aliases: [applied linguistics, second language learning]
  in_context: [SLA]
  broader: [Linguistics]
  requires: [Linguistics]
- name: Corpus linguistics
  description: Studying language through large text collections.
  aliases: [linguistic annotation, corpus analysis, lexicography]
  broader: [Linguistics]
  requires: [Linguistics]
- name: Bilingualism
  description: How people and societies learn and use two or more languages.
  aliases: [multilingualism]
  broader: [Linguistics]
- name: Yiddish
  description: The language of Ashkenazi Jews.
  aliases: [Yiddish language]
  in_context: [Yiddish]
  broader: [World languages]
- name: Wolof
  description: A language of Senegal and the Gambia.
  broader: [World languages]
- name: Zulu
  description: A language of South Africa.
  aliases: [isiZulu]
  in_context: [Zulu]
  broader: [World languages]
- name: Bosnian-Croatian-Serbian
  description: The shared language of much of the western Balkans.
  aliases: [Serbo-Croatian]
  broader: [World languages]
- name: Quechua
  description: A family of languages of the Andes.
  in_context: [Quechua]
  broader: [World languages]
- name: Hmong
  description: A language of Southeast Asia and its diaspora.
  aliases: [Hmong language]
  in_context: [Hmong]
  broader: [World languages]
- name: Khmer
  description: The language of Cambodia.
  aliases: [Khmer language]
  in_context: [Khmer]
  broader: [World languages]
- name: Amharic
  description: The main language of Ethiopia.
  broader: [World languages]
- name: Catalan
  description: A language of eastern Spain.
  aliases: [Catalan language]
  in_context: [Catalan]
  broader: [World languages]
- name: Old English
  description: The language of Anglo-Saxon England.
  broader: [Historical linguistics]
- name: Subtitling
  description: Putting timed text on video.
  aliases: [closed captioning, audiovisual translation]
  broader: [Translation]
- name: Language documentation
  description: Recording languages that few people speak.
  aliases: [endangered languages, language revitalization, linguistic field methods]
  broader: [Linguistics]
- name: Spanish composition
  description: Advanced Spanish grammar and writing.
  aliases: [Spanish grammar and composition, advanced Spanish grammar, advanced composition in Spanish, Spanish writing]
  broader: [Spanish]
- name: Hispanic linguistics
  description: The sounds, grammar, history and dialects of Spanish.
  aliases: [Spanish linguistics, Spanish phonetics, Spanish phonology]
  broader: [Linguistics]
  requires: [Spanish]
- name: Hispanic cultures
  description: The societies and cultures of Spain and Latin America.
  aliases: [Spanish civilization, Latin American civilization, Hispanic civilization, cultures of Spain, Latin American cultures]
  broader: [World languages]
- name: Deaf culture
  description: The history, values and community life of Deaf people.
  aliases: [Deaf studies, Deaf history, Deaf community]
  broader: [American Sign Language]
- name: Fingerspelling
  description: Producing and reading spelled words and numbers in American Sign Language.
  aliases: [fingerspelling and numbers, finger spelling]
  broader: [American Sign Language]
- name: ASL linguistics
  description: The phonology, grammar and classifiers of American Sign Language.
  aliases: [linguistics of American Sign Language, linguistics of ASL, structure of American Sign Language, ASL grammar]
  broader: [Linguistics]
  requires: [American Sign Language]
- name: Sign language interpreting
  description: Interpreting between American Sign Language and English.
  aliases: [ASL interpreting, ASL to English interpreting, English to ASL interpreting, sign to voice, voice to sign]
  broader: [Language interpreting]
  requires: [American Sign Language]
- name: Interpreting ethics
  description: Codes of conduct, roles and decision making for interpreters.
  aliases: [ethics of interpreting, interpreter ethics, ethics for interpreters]
  broader: [Language interpreting]
- name: Legal interpreting
  description: Interpreting in courts and depositions, with legal terminology in both languages.
  aliases: [court interpreting, judicial interpreting]
  broader: [Language interpreting]
