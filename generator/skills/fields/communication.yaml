field: Communication, writing and journalism
origin: model-written
skills:
- name: Writing
  description: Composing clear prose for a purpose and reader.
  aliases: [English composition, college writing, expository writing, writing process, essay writing, college composition, written composition, first-year writing]
  in_context: [composition, Writing]
  roles: [writer]
- name: English grammar
  description: The rules of correct English sentences.
  aliases: [grammar and punctuation, spelling and grammar, grammar and spelling, sentence structure, English usage, business English, punctuation]
  in_context: [grammar]
  broader: [Writing]
- name: Academic writing
  description: Writing evidence-based papers for scholarly readers.
  aliases: [research writing, scholarly writing, analytical writing, thesis statements]
  broader: [Writing]
  requires: [Writing]
- name: Source citation
  description: Crediting sources in a standard style.
  aliases: [APA style, MLA style, APA format, MLA format, citing sources, Zotero, EndNote, documentation of sources]
  broader: [Academic writing]
- name: Persuasive writing
  description: Arguing a position in writing.
  aliases: [argumentative writing, argumentative essays, persuasive essays]
  broader: [Writing]
  requires: [Writing]
- name: Business writing
  description: Writing letters, memos and email for work.
  aliases: [business correspondence, professional writing, business letters, workplace writing, draft correspondence, prepare correspondence, written correspondence, compose correspondence]
  broader: [Writing]
  requires: [English grammar]
- name: Report writing
  description: Setting out findings and recommendations in writing.
  aliases: [write reports, writing reports, prepare reports, preparing reports, report preparation]
  broader: [Business writing]
  requires: [Writing]
- name: Technical writing
  description: Explaining technical matters clearly in documents.
  aliases: [technical documentation, technical communication, technical reports, technical documents, technical publications, technical and professional writing]
  roles: [technical writer]
  broader: [Writing]
  requires: [Writing]
- name: Structured authoring
  description: Writing reusable documentation in tagged topics.
  aliases: [DITA, MadCap Flare, FrameMaker, topic-based authoring, docs as code]
  broader: [Technical writing]
  requires: [Technical writing]
- name: Scientific writing
  description: Reporting research for journals and specialists.
  aliases: [manuscript preparation, scientific communication, scientific manuscripts]
  roles: [medical writer, science writer]
  broader: [Writing]
  requires: [Academic writing]
- name: Grant writing
  description: Writing applications for funding.
  aliases: [grantsmanship]
  in_context: [grant proposals, grant applications]
  roles: [grant writer]
  broader: [Writing]
  requires: [Writing]
- name: Proposal writing
  description: Writing offers that win contracts or approval.
  aliases: [proposal development, proposal management, RFP responses, bid writing, proposal preparation, write proposals, respond to RFPs]
  roles: [proposal writer, proposal manager]
  broader: [Business writing]
  requires: [Writing]
- name: Web writing
  description: Writing articles and pages for online readers.
  aliases: [content writing, blogging, writing for the web, web copy, blog writing]
  in_context: [blog posts]
  roles: [content writer]
  broader: [Writing]
  requires: [Writing]
- name: Speechwriting
  description: Writing words for others to speak.
  aliases: [speech writing, talking points, ghostwriting]
  roles: [speechwriter]
  broader: [Writing]
  requires: [Writing]
- name: Creative writing
  description: Writing imaginative prose and verse.
  aliases: [imaginative writing]
  roles: [author]
  broader: [Writing]
- name: Fiction writing
  description: Crafting stories and novels.
  aliases: [writing fiction, short story writing, novel writing, fiction workshop, narrative writing]
  roles: [novelist]
  broader: [Creative writing]
  requires: [Creative writing]
- name: Poetry writing
  description: Crafting poems through image, sound and form.
  aliases: [writing poetry, poetry workshop]
  roles: [poet]
  broader: [Creative writing]
  requires: [Creative writing]
- name: Creative nonfiction
  description: Telling true stories with literary craft.
  aliases: [nonfiction writing, literary journalism]
  broader: [Creative writing]
  requires: [Writing]
- name: Storytelling
  description: Shaping information into a compelling narrative.
  aliases: [story structure, storyteller, narrative techniques]
  in_context: [story development, narrative structure]
  broader: [Communication studies]
- name: Editing
  description: Improving a text's structure, sense and style.
  aliases: [writing and editing, editorial skills, developmental editing, content editing, editing skills, editorial judgment, write and edit, professional editing]
  in_context: [Editing]
  roles: [editor, managing editor]
  broader: [Writing]
  requires: [Writing]
- name: Copyediting
  description: Correcting text for accuracy and house style.
  aliases: [copy editing, copyedit, line editing]
  roles: [copy editor]
  broader: [Editing]
  requires: [English grammar]
- name: Proofreading
  description: Catching errors before a text goes out.
  aliases: [proofread, proof reading]
  roles: [proofreader]
  broader: [Editing]
  requires: [English grammar]
- name: Publishing
  description: Bringing books and periodicals to readers.
  aliases: [book publishing, magazine publishing, digital publishing, publishing industry, editorial production, literary publishing]
  in_context: [Publishing]
  roles: [publisher]
  broader: [Writing]
- name: Communication studies
  description: How people create and share meaning.
  aliases: [communication theory, theories of communication]
- name: Public speaking
  description: Preparing and delivering speeches.
  aliases: [speech communication, persuasive speaking, informative speaking, speech delivery, persuasive speeches, extemporaneous speaking, public speaker]
  broader: [Communication studies]
- name: Argumentation and debate
  description: Building and rebutting reasoned cases.
  aliases: [argumentation, debating skills, competitive debate]
  broader: [Communication studies]
  requires: [Public speaking]
- name: Rhetoric
  description: The art and analysis of effective discourse.
  aliases: [rhetorical theory, rhetorical tradition]
  in_context: [rhetorical]
  broader: [Communication studies]
- name: Persuasion
  description: How messages change attitudes and actions.
  aliases: [persuasive communication]
  broader: [Communication studies]
- name: Interpersonal communication
  description: How people talk and relate one to one.
  aliases: [relational communication, family communication, interpersonal comm]
  broader: [Communication studies]
- name: Nonverbal communication
  description: Meaning carried by gesture, face and voice.
  aliases: [body language, non-verbal communication]
  broader: [Interpersonal communication]
- name: Small group communication
  description: How groups discuss and decide.
  aliases: [group communication, team communication]
  broader: [Communication studies]
- name: Intercultural communication
  description: Communicating across cultural differences.
  aliases: [cross-cultural communication, multicultural communication, international communication]
  broader: [Communication studies]
- name: Organizational communication
  description: How information moves within organizations.
  aliases: [workplace communication, organizational comm]
  broader: [Communication studies]
  requires: [Communication studies]
- name: Business communication
  description: Writing and speaking effectively in business.
  aliases: [professional communication, managerial communication, management communication]
  broader: [Communication studies]
  requires: [Writing]
- name: Political communication
  description: How media and messages shape politics.
  aliases: [media and politics]
  in_context: [propaganda]
  broader: [Communication studies]
- name: Media studies
  description: How media shape and reflect society.
  aliases: [mass communication, mass media, media theory, media and society, media criticism, media effects]
  broader: [Communication studies]
- name: Media literacy
  description: Judging the reliability and aims of media.
  aliases: [news literacy]
  in_context: [misinformation, disinformation]
  broader: [Media studies]
- name: Media ethics
  description: The duties of those who inform the public.
  aliases: [journalism ethics, journalistic ethics, journalistic standards, communication ethics]
  broader: [Media studies]
- name: Journalism
  description: Gathering, checking and reporting news.
  aliases: [journalistic]
  in_context: [newsroom]
  roles: [journalist, reporter, correspondent]
- name: News writing
  description: Writing accurate news stories quickly.
  aliases: [newswriting, media writing, writing for media, reporting and writing, writing for the media, writing for mass media]
  in_context: [news stories]
  roles: [reporter]
  broader: [Journalism]
  requires: [Writing]
- name: News reporting
  description: Finding stories and sources on a beat.
  aliases: [news gathering, newsgathering, beat reporting, breaking news, public affairs reporting]
  roles: [reporter]
  broader: [Journalism]
  requires: [News writing]
- name: Fact-checking
  description: Verifying claims before publication.
  aliases: [fact check, source verification]
  roles: [fact checker]
  broader: [Journalism]
  requires: [Information literacy]
- name: Feature writing
  description: Writing longer stories of people and issues.
  aliases: [magazine writing, feature stories, feature articles, long-form journalism]
  broader: [Journalism]
  requires: [News writing]
- name: Investigative journalism
  description: Uncovering what the powerful keep hidden.
  aliases: [investigative reporting]
  broader: [Journalism]
  requires: [News reporting]
- name: Data journalism
  description: Finding and telling stories with data.
  aliases: [computer-assisted reporting]
  broader: [Journalism]
  requires: [News reporting, Spreadsheets]
- name: Broadcast journalism
  description: Reporting news for television and radio.
  aliases: [broadcast news, television news, newscast, TV news, radio news]
  roles: [news anchor, news producer]
  broader: [Journalism]
  requires: [News writing]
- name: Multimedia journalism
  description: Reporting online with text, sound and video.
  aliases: [digital journalism, online journalism, multimedia storytelling, digital storytelling, multimedia reporting]
  roles: [multimedia journalist]
  broader: [Journalism]
  requires: [News writing]
- name: Sports journalism
  description: Reporting and commenting on sport.
  aliases: [sports writing, sports reporting, sports broadcasting, sports media]
  roles: [sports reporter]
  broader: [Journalism]
  requires: [News writing]
- name: Photojournalism
  description: Reporting news through photographs.
  aliases: [documentary photography, news photography]
  roles: [photojournalist]
  broader: [Journalism]
  requires: [Photography]
- name: Public relations
  description: Managing an organization's standing with its publics.
  aliases: [PR strategy, PR campaigns, PR agency, public affairs]
  in_context: [PR, publicity]
  roles: [public relations specialist, publicist, public information officer, PR manager, communications specialist]
- name: Media relations
  description: Working with journalists to earn coverage.
  aliases: [press relations, earned media, media inquiries]
  broader: [Public relations]
  requires: [Public relations]
- name: Press releases
  description: Writing announcements for the news media.
  aliases: [news releases, media kits, press kits, media advisories, press materials]
  broader: [Public relations]
  requires: [Writing]
- name: Strategic communication
  description: Planning messages to meet an organization's goals.
  aliases: [communications planning, messaging strategy, communication campaigns, strategic communications planning, public relations campaigns]
  roles: [communications manager, communications director]
  broader: [Public relations]
  requires: [Writing]
- name: Corporate communications
  description: Speaking for a company and its leaders.
  aliases: [external communications]
  roles: [communications manager]
  broader: [Public relations]
  requires: [Public relations]
- name: Internal communications
  description: Keeping employees informed and involved.
  aliases: [employee communications, internal comms]
  broader: [Corporate communications]
  requires: [Business writing]
- name: Crisis communication
  description: Informing the public when things go wrong.
  aliases: [crisis comms]
  broader: [Public relations]
  requires: [Public relations]
- name: Newsletter production
  description: Writing and assembling regular bulletins.
  in_context: [newsletters]
  broader: [Public relations]
  requires: [Writing]
- name: Summarizing
  description: Condensing long material to its main points.
  aliases: [executive summaries, briefing documents, briefing materials, briefing notes]
  in_context: [Summarizing]
  broader: [Writing]
  requires: [Reading comprehension]
- name: Plain language writing
  description: Writing that any reader can follow.
  aliases: [plain language, plain English]
  broader: [Writing]
  requires: [Writing]
- name: Revising drafts
  description: Reworking writing in response to readers.
  aliases: [drafting and revising, revision strategies, drafting and revision, revising and editing]
  broader: [Writing]
- name: Style guides
  description: Setting and following rules for consistent text.
  aliases: [AP style, Associated Press style, Chicago Manual of Style, editorial standards, editorial guidelines]
  in_context: [Style guides]
  broader: [Editing]
  requires: [English grammar]
- name: User documentation
  description: Writing manuals and help for a product's users.
  aliases: [user manuals, user guides, product documentation, online help, how-to guides, end-user documentation]
  broader: [Technical writing]
  requires: [Technical writing]
- name: Technical editing
  description: Checking specialist documents for clarity and accuracy.
  roles: [technical editor]
  broader: [Editing]
  requires: [Technical writing]
- name: White papers
  description: Writing authoritative papers for business readers.
  aliases: [whitepapers, thought leadership content, customer case studies]
  broader: [Business writing]
  requires: [Business writing]
- name: Medical writing
  description: Writing clinical and regulatory documents.
  aliases: [regulatory writing, medical communications, clinical study reports]
  roles: [medical writer]
  broader: [Scientific writing]
  requires: [Scientific writing]
- name: Science communication
  description: Explaining research to the public.
  aliases: [science writing, science journalism, communicating science, environmental communication]
  roles: [science writer]
  broader: [Communication studies]
  requires: [Writing]
- name: Scholarly publishing
  description: Getting research reviewed and into journals.
  aliases: [academic publishing, peer-reviewed publications, journal publications, scholarly communication]
  broader: [Publishing]
  requires: [Academic writing]
- name: Opinion writing
  description: Writing columns, editorials and reviews.
  aliases: [op-eds, editorial writing, arts criticism, review writing]
  roles: [columnist]
  broader: [Journalism]
  requires: [Persuasive writing]
- name: Journalistic interviewing
  description: Questioning sources for a story.
  aliases: [interviewing sources, source development, on-camera interviews]
  broader: [Journalism]
  requires: [Journalism]
- name: News editing
  description: Choosing, shaping and headlining the news.
  aliases: [headline writing, news judgment, assignment desk]
  roles: [news editor]
  broader: [Journalism]
  requires: [News writing]
- name: Business journalism
  description: Reporting on companies and the economy.
  aliases: [financial journalism, business news reporting]
  broader: [Journalism]
  requires: [News reporting]
- name: On-air presenting
  description: Speaking to camera or microphone for broadcast.
  aliases: [news anchoring, on-camera presence, broadcast announcing, broadcast performance, play-by-play, on-air talent]
  roles: [news anchor, announcer, disc jockey]
  broader: [Broadcast journalism]
- name: Audience development
  description: Growing and engaging a publication's readers.
  aliases: [audience growth, audience engagement]
  broader: [Journalism]
- name: Digital media studies
  description: How networked media change culture.
  aliases: [digital culture, internet studies, computer-mediated communication, digital media theory]
  broader: [Media studies]
- name: Media monitoring
  description: Tracking and measuring press coverage.
  aliases: [Cision, Meltwater, Muck Rack, PR measurement, press clippings]
  broader: [Public relations]
  requires: [Public relations]
- name: Spokesperson training
  description: Preparing people to face the press.
  aliases: [media training, press conferences, press briefings]
  roles: [spokesperson, press secretary]
  broader: [Media relations]
  requires: [Media relations]
- name: Reputation management
  description: Protecting how an organization is seen.
  aliases: [brand reputation management, online reputation]
  broader: [Public relations]
  requires: [Public relations]
- name: Executive communications
  description: Preparing leaders' speeches and messages.
  aliases: [leadership communications]
  broader: [Corporate communications]
  requires: [Business writing]
- name: Community relations
  description: Building goodwill with an organization's neighbors.
  aliases: [community affairs]
  broader: [Public relations]
- name: Analyst relations
  description: Briefing the firms that rate an industry.
  aliases: [analyst briefings]
  broader: [Public relations]
  requires: [Public relations]
- name: Public information campaigns
  description: Informing the public on matters of concern.
  aliases: [public awareness campaigns, public service announcements, public education campaigns, awareness campaigns]
  broader: [Strategic communication]
- name: Memoir writing
  description: Shaping one's own life into narrative.
  aliases: [personal essay, autobiographical writing]
  in_context: [memoir, personal narrative]
  broader: [Creative nonfiction]
  requires: [Writing]
- name: Travel writing
  description: Writing about places and journeys.
  aliases: [food writing, nature writing]
  broader: [Creative nonfiction]
  requires: [Writing]
- name: Thesis writing
  description: Planning and completing a long research paper.
  aliases: [dissertation writing, thesis preparation]
  broader: [Academic writing]
  requires: [Academic writing, Research methods]
- name: Rhetorical analysis
  description: Examining how a text works on its audience.
  aliases: [rhetorical criticism, rhetorical strategies, rhetorical situation]
  broader: [Rhetoric]
  requires: [Writing]
- name: Visual storytelling
  description: Carrying a narrative through images.
  aliases: [visual narrative, visual rhetoric]
  broader: [Storytelling]
- name: Self-publishing
  description: Producing and selling one's own books.
  aliases: [ebook publishing, Kindle Direct Publishing]
  broader: [Publishing]
- name: Media pitching
  description: Offering story ideas to journalists.
  aliases: [media outreach, media lists, pitching stories, pitch stories, media pitches]
  broader: [Media relations]
  requires: [Public relations]
- name: Change communication
  description: Explaining organizational change to those affected.
  except: [climate change communication]
  broader: [Internal communications]
  requires: [Change management]
- name: Oral interpretation
  description: Performing literature aloud.
  aliases: [performance of literature, spoken word poetry]
  broader: [Public speaking]
- name: Media economics
  description: How media businesses earn and compete.
  aliases: [media entrepreneurship]
  in_context: [media management]
  broader: [Media studies]
- name: Communication research methods
  description: Surveys, experiments, focus groups and content analysis for studying messages and audiences.
  aliases: [communication research, mass communication research, public relations research, media research methods]
  broader: [Communication studies]
- name: Journalism history
  description: How the press and news media developed and shaped public life.
  aliases: [history of journalism, media history, history of mass media, history of American journalism]
  broader: [Journalism]
- name: Public relations writing
  description: Writing news releases, pitches, fact sheets and other material for media and publics.
  aliases: [writing for public relations, PR writing, strategic writing]
  broader: [Public relations]
- name: Student media practicum
  description: Reporting, editing and producing for a campus newspaper, magazine or station.
  aliases: [newspaper production, news media production, journalism practicum, student media production]
  broader: [Journalism]
  requires: [News writing]
- name: Shorthand speed building
  description: Dictation practice on a stenotype machine to reach court reporting speeds.
  aliases: [stenotype speed building, machine shorthand speed building, steno speedbuilding]
  broader: [Court reporting]
