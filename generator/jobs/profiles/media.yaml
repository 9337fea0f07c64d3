field: Media and communication
origin: model-written
careers:
- name: Journalist
  aliases: [reporter, news reporter, correspondent, news analyst, news writer, investigative reporter, sports writer, multimedia journalist]
  description: Finds, checks and reports the news.
  soc: ["27-3023"]
  cip: ["09.0401", "09.0702"]
  study_fields: [Journalism, Mass Communication]
  education: bachelor
  interests: AEI
  keywords: [news, writing, newspapers, interviews, journalism, write articles]
  core: [News writing, News reporting, Media law, Media ethics, Multimedia journalism, News editing, Feature writing, Investigative journalism, Data journalism, Media studies, Photojournalism, Broadcast journalism, Journalism history, Student media practicum, American government, Statistics]
- name: Broadcaster
  aliases: [news anchor, radio host, broadcast announcer, sports broadcaster, sportscaster, tv host, radio announcer, broadcast journalist, on-air personality]
  description: Presents news, sports or music on radio and television.
  soc: ["27-3011", "27-3023"]
  cip: ["09.0402", "09.0701"]
  study_fields: [Broadcast Journalism, Broadcasting, Journalism]
  education: bachelor
  interests: AES
  keywords: [tv, radio, sports, on air, be on tv, sports announcer]
  core: [On-air presenting, Broadcast journalism, Television production, Radio production, News writing, News reporting, Voice acting, Media law, Media ethics, Video editing, Sports journalism, Media studies, Public speaking, Student media practicum]
- name: Public Relations Specialist
  aliases: [publicist, pr specialist, communications specialist, communications coordinator, media relations specialist, public information officer, press secretary, public affairs specialist, communications officer, spokesperson]
  description: Manages what the press and public hear about an organization.
  soc: ["27-3031"]
  cip: ["09.0902", "09.0900", "09.0909"]
  study_fields: [Public Relations, Strategic Communication, Communication]
  education: bachelor
  interests: EAS
  keywords: [publicity, media, writing, reputation, pr, communications, comm]
  core: [Public relations, Public relations writing, Strategic communication, Media relations, Crisis communication, Communication research methods, Social media marketing, News writing, Media law, Media ethics, Persuasion, Media studies, Organizational communication, Public speaking, Marketing, Page layout]
- name: Technical Writer
  aliases: [documentation writer, documentation specialist, technical editor, technical author, information developer, technical communicator, documentation engineer, medical writer, grant writer]
  description: Writes manuals and guides that explain complex products clearly.
  soc: ["27-3042"]
  cip: ["23.1303", "09.0908"]
  study_fields: [Technical Communication, Professional Writing, English]
  education: bachelor
  interests: AIC
  keywords: [writing, manuals, explaining, technology]
  core: [Technical writing, Technical editing, User documentation, Information design, Structured authoring, Usability testing, Web writing, English grammar, Rhetoric, Proposal writing, Scientific writing, Content strategy, Page layout, Web design, Business writing, Project management]
- name: Editor
  aliases: [copy editor, managing editor, book editor, content editor, news editor, editorial assistant, acquisitions editor, editor in chief]
  description: Selects and improves writing for publication.
  soc: ["27-3041"]
  cip: ["23.0101", "09.0401", "09.1001"]
  study_fields: [English, Journalism, Publishing]
  education: bachelor
  interests: AEC
  keywords: [books, publishing, grammar, magazines]
  core: [Editing, Copyediting, Publishing, English grammar, News editing, Feature writing, Literary analysis, Page layout, Media law, Creative nonfiction, Rhetoric, Web writing, Fiction writing, Media ethics]
- name: Writer
  aliases: [author, novelist, creative writer, poet, fiction writer, freelance writer, lyricist]
  description: Writes books, stories, poems and articles.
  soc: ["27-3043", "27-3043.05"]
  cip: ["23.1302", "23.1301", "23.0101"]
  study_fields: [Creative Writing, English]
  education: bachelor
  interests: AI
  keywords: [books, stories, poetry, writing, write books, novels, creative writing, fiction]
  core: [Creative writing, Fiction writing, Poetry writing, Creative nonfiction, Literary analysis, American literature, British literature, World literature, Editing, Publishing, Literary theory, Screenwriting, Feature writing, Shakespeare, English grammar, Playwriting]
- name: Copywriter
  aliases: [advertising copywriter, content writer, marketing writer, ux writer, seo writer, content designer]
  description: Writes the words of advertisements, websites and brands.
  soc: ["27-3043"]
  cip: ["09.0903", "23.1303"]
  study_fields: [Advertising, Communication, English]
  education: bachelor
  interests: AE
  keywords: [ads, slogans, writing, brands]
  core: [Copywriting, Advertising, Creative strategy, Web writing, Content marketing, Persuasion, Consumer behavior, Brand management, Marketing, Social media marketing, Creative writing, Editing, Search engine optimization, Creative portfolio development]
- name: Screenwriter
  aliases: [scriptwriter, script writer, television writer, playwright, story editor]
  description: Writes scripts for film, television and the stage.
  soc: ["27-3043.05", "27-3043"]
  cip: ["50.0504", "50.0602"]
  study_fields: [Screenwriting, Film, Creative Writing]
  education: bachelor
  interests: AE
  keywords: [movies, scripts, tv, stories]
  core: [Screenwriting, Script analysis, Playwriting, Film studies, Creative writing, Fiction writing, Television studies, Film directing, Video production, Film producing, Acting, Narrative design]
- name: Content Creator
  aliases: [youtuber, influencer, streamer, vlogger, blogger, digital content creator, social media content creator, content producer, digital creator]
  description: Makes videos and posts for online audiences and brands.
  soc: ["27-3099", "27-2012"]
  cip: ["09.0702", "50.0102"]
  study_fields: [Digital Media, Media Production, Communication]
  education: high-school
  interests: AE
  keywords: [youtube, tiktok, social media, streaming, make videos, twitch, vlogs]
  core: [Content creation, Video production, Video editing, Social media marketing, Multimedia journalism, Photography, Web writing, Podcasting, Graphic design, Social media analytics, Personal branding, Media law]
- name: Podcast Producer
  aliases: [podcaster, audio producer, radio producer, podcast editor, podcast host]
  description: Plans, records and edits podcasts and radio programs.
  soc: ["27-2012"]
  cip: ["09.0701", "09.0702", "10.0203"]
  study_fields: [Audio Production, Broadcasting, Journalism]
  education: bachelor
  interests: AE
  keywords: [podcasts, radio, interviews, audio]
  core: [Podcasting, Radio production, Audio editing, Sound recording, Journalistic interviewing, News writing, Sound design, Audio mixing, On-air presenting, Multimedia journalism, Media law, Audience development]
- name: Film Director
  aliases: [filmmaker, movie director, television director, documentary filmmaker, video director]
  description: Leads the cast and crew that turn a script into a film.
  soc: ["27-2012"]
  cip: ["50.0602", "50.0607", "50.0601"]
  study_fields: [Film Production, Film, Cinema]
  education: bachelor
  interests: AE
  keywords: [movies, hollywood, directing, film, filmmaking, film school, cinema]
  core: [Film directing, Video production, Screenwriting, Cinematography, Video editing, Film studies, Film producing, Sound design, Documentary filmmaking, Script analysis, Acting, Storyboarding, Film lighting, Production design]
- name: Film and Television Producer
  aliases: [film producer, television producer, tv producer, video producer, news producer, line producer, creative producer, media programming director, media technical director]
  description: Organizes the money, people and schedule of a film or program.
  soc: ["27-2012", "27-2012.03", "27-2012.05"]
  cip: ["09.0701", "50.0602"]
  study_fields: [Film and Television, Media Production, Broadcasting]
  education: bachelor
  interests: EA
  keywords: [movies, tv, shows, production]
  core: [Film producing, Television production, Video production, Media economics, Media law, Screenwriting, Video editing, Film directing, Documentary filmmaking, Broadcast journalism, Television studies, Audio production, Film studies]
- name: Videographer
  aliases: [camera operator, cinematographer, director of photography, cameraman, video production specialist]
  description: Lights and shoots video for films, news, events and businesses.
  soc: ["27-4031"]
  cip: ["50.0602", "10.0201", "09.0701"]
  study_fields: [Video Production, Film Production, Digital Media]
  education: associate
  interests: AR
  keywords: [cameras, video, movies, filming]
  core: [Cinematography, Video production, Film lighting, Video editing, Photography, Sound recording, Television production, Documentary filmmaking, Color grading, Storyboarding, Film studies, Drone operation]
- name: Video Editor
  aliases: [film editor, film and video editor, post-production editor, video colorist]
  description: Cuts footage and sound into a finished film or video.
  soc: ["27-4032"]
  cip: ["50.0602", "09.0702", "10.0202"]
  study_fields: [Film Production, Video Production, Digital Media]
  education: associate
  interests: AC
  keywords: [video, movies, youtube, editing, edit videos]
  core: [Video editing, Color grading, Audio editing, Motion graphics, Visual effects, Video production, Film studies, Sound design, Documentary filmmaking, Screenwriting, Cinematography, Creative portfolio development]
- name: Audio Engineer
  aliases: [sound engineer, recording engineer, sound engineering technician, mixing engineer, sound designer, sound technician, mastering engineer]
  description: Records, mixes and reinforces sound for music, film and live events.
  soc: ["27-4014"]
  cip: ["10.0203", "50.0913"]
  study_fields: [Audio Production, Recording Arts, Music Technology]
  education: certificate
  interests: RA
  keywords: [music, studio, concerts, sound]
  core: [Sound recording, Audio mixing, Audio production, Digital audio workstations, Live sound, Audio editing, Acoustics, Sound design, Audio electronics, Electronic music, Music theory, Music business]
- name: Audiovisual Technician
  aliases: [av technician, audio visual technician, audio and video technician, broadcast technician, broadcast engineer, master control operator, av installer]
  description: Sets up and runs sound, video and broadcast equipment.
  soc: ["27-4011", "27-4012", "49-2097"]
  cip: ["10.0202", "10.0203"]
  study_fields: [Broadcast Technology, Media Production]
  education: certificate
  interests: RC
  keywords: [tv, events, sound, equipment]
  core: [Audiovisual technology, Broadcast engineering, Television production, Live sound, Audio production, Video production, Live streaming, Stage lighting, Basic electricity, Electronics, Computer networking, Video editing]
- name: Interpreter
  aliases: [translator, medical interpreter, court interpreter, spanish interpreter, localization specialist, conference interpreter]
  description: Carries speech or writing accurately from one language into another.
  soc: ["27-3091"]
  cip: ["16.0103", "16.0905"]
  study_fields: [Translation and Interpreting, World Languages, Spanish]
  education: bachelor
  license: court interpreter certification to work in courts
  interests: AS
  keywords: [languages, bilingual, spanish, translation, foreign languages, french, chinese, japanese]
  core: [Translation, Language interpreting, Spanish, Spanish composition, Medical interpreting, Legal interpreting, Linguistics, Computer-assisted translation, Intercultural communication, Content localization, Sociolinguistics, English grammar, Hispanic cultures]
- name: Sign Language Interpreter
  aliases: [asl interpreter, american sign language interpreter, educational interpreter, deaf interpreter]
  description: Interprets between American Sign Language and spoken English.
  soc: ["27-3091"]
  cip: ["16.1603", "16.1601"]
  study_fields: [Interpreter Training, American Sign Language, Deaf Studies]
  education: associate
  license: license or certification to interpret in schools and courts
  interests: SA
  keywords: [sign language, deaf, asl, languages]
  core: [American Sign Language, Sign language interpreting, Deaf culture, Fingerspelling, ASL linguistics, Interpreting ethics, Language interpreting, Deaf education, Intercultural communication, Public speaking]
- name: Court Reporter
  aliases: [stenographer, captioner, simultaneous captioner, deposition reporter, cart provider]
  description: Makes a word-for-word record of trials and live events.
  soc: ["27-3092"]
  cip: ["22.0303"]
  study_fields: [Court Reporting]
  education: certificate
  license: court reporter license or certification
  interests: CE
  keywords: [court, typing, captions, transcripts]
  core: [Machine shorthand, Court reporting, Shorthand speed building, Document transcription, Legal terminology, Medical terminology, English grammar, Proofreading, Keyboarding]
