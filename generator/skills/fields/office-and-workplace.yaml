field: Office and workplace skills
origin: model-written
skills:
- name: Professional skills
  description: Habits and abilities that every workplace values.
  kind: transferable
  aliases: [soft skills, employability skills, workplace skills, workplace readiness]
- name: Communication
  description: Conveying ideas clearly to other people.
  kind: transferable
  aliases: [communication skills, communicate effectively, effectively communicate, communicate clearly, clearly communicate, effective communication, communicator, communicating effectively, written and verbal communication, verbal and written communication, oral and written communication, written and oral communication, excellent communication, strong communication, human communication, exceptional communication, outstanding communication]
  in_context: [Communication]
  except: [office communicator]
  broader: [Professional skills]
- name: Oral communication
  description: Speaking clearly with colleagues and customers.
  kind: transferable
  aliases: [verbal communication, verbal skills, spoken communication, speaking skills, communicate orally]
  broader: [Communication]
- name: Written communication
  description: Writing clear everyday messages and documents.
  kind: transferable
  aliases: [writing skills, written skills, communicate in writing]
  broader: [Communication]
- name: Presentation skills
  description: Preparing and giving talks to a group.
  kind: transferable
  aliases: [oral presentation, deliver presentations, delivering presentations, give presentations, present findings, presenting findings, executive presentations, business presentations]
  broader: [Communication]
- name: Active listening
  description: Attending closely and checking what was meant.
  kind: transferable
  aliases: [listening skills, active listener, effective listening]
  broader: [Communication]
- name: Interpersonal skills
  description: Getting on well with many kinds of people.
  kind: transferable
  aliases: [people skills, interpersonal relations, human relations, interpersonal effectiveness, strong interpersonal, excellent interpersonal]
  broader: [Professional skills]
- name: Teamwork
  description: Working well with others towards one goal.
  kind: transferable
  aliases: [team player, team work, work in teams, working in teams, collaboration skills, work collaboratively, working collaboratively, team oriented, collaborate effectively]
  broader: [Professional skills]
- name: Cross-functional collaboration
  description: Getting work done across departments and specialties.
  kind: transferable
  aliases: [cross-functional teams, cross-functionally, multidisciplinary teams, interdisciplinary teams, cross-team collaboration]
  broader: [Teamwork]
- name: Team building
  description: Forming groups that trust each other and perform.
  kind: transferable
  aliases: [building teams, team dynamics]
  in_context: [team development]
  broader: [Teamwork]
- name: Leadership
  description: Setting direction and bringing others along.
  kind: transferable
  aliases: [leadership skills, leadership experience, leadership abilities, team leadership, leading teams, lead teams, lead a team, leading a team, leadership qualities]
  in_context: [Leadership]
  broader: [Professional skills]
- name: Mentoring
  description: Helping less experienced colleagues to grow.
  kind: transferable
  aliases: [mentor junior, mentoring junior, coach and mentor, mentor and coach, coaching and mentoring]
  broader: [Leadership]
- name: Delegation
  description: Handing work to others with clear responsibility.
  kind: transferable
  aliases: [delegate tasks, delegating, delegation skills]
  in_context: [Delegation]
  broader: [Leadership]
- name: Problem solving
  description: Finding workable answers to unfamiliar difficulties.
  kind: transferable
  aliases: [problem solver, solve problems, solving problems, solve complex problems, solving complex problems, problem resolution]
  broader: [Professional skills]
- name: Critical thinking
  description: Weighing evidence and arguments before concluding.
  kind: transferable
  aliases: [think critically, critical thinker, critical reasoning, thinking critically]
  broader: [Professional skills]
- name: Analytical thinking
  description: Breaking a question into parts and reasoning through them.
  kind: transferable
  aliases: [analytical skills, analytic skills, analytical abilities, analytical mindset, analytical thinker, analytical reasoning, strong analytical]
  broader: [Professional skills]
- name: Decision making
  description: Choosing well among options with limited information.
  kind: transferable
  aliases: [sound judgment, good judgment, independent judgment, sound decisions]
  broader: [Professional skills]
- name: Strategic thinking
  description: Seeing long-term aims behind daily choices.
  kind: transferable
  aliases: [think strategically, strategic thinker, strategic mindset]
  broader: [Professional skills]
- name: Creative thinking
  description: Coming up with new and useful ideas.
  kind: transferable
  aliases: [creativity, think creatively, creative thinker, innovative thinking, creative problem solving, brainstorming]
  broader: [Professional skills]
- name: Time management
  description: Planning work so that deadlines are met.
  kind: transferable
  aliases: [meet deadlines, meeting deadlines, manage time, meet tight deadlines]
  broader: [Professional skills]
- name: Prioritization
  description: Deciding which work matters most and comes first.
  kind: transferable
  aliases: [prioritize tasks, prioritize work, competing priorities, multiple priorities, set priorities]
  broader: [Time management]
- name: Multitasking
  description: Keeping several tasks moving at once.
  kind: transferable
  aliases: [multitask, multi-task, multi-tasking, multiple tasks, manage multiple projects]
  broader: [Time management]
- name: Organizational skills
  description: Keeping tasks, files and commitments in order.
  kind: transferable
  aliases: [organization skills, highly organized, strong organizational, excellent organizational]
  broader: [Professional skills]
- name: Attention to detail
  description: Working accurately and catching small errors.
  kind: transferable
  aliases: [detail oriented, eye for detail]
  broader: [Professional skills]
- name: Adaptability
  description: Adjusting quickly when circumstances change.
  kind: transferable
  aliases: [adapt to change, adapt quickly, dealing with ambiguity, navigate ambiguity, comfortable with ambiguity]
  broader: [Professional skills]
- name: Working independently
  description: Making progress without close supervision.
  kind: transferable
  aliases: [work independently, minimal supervision, work autonomously]
  broader: [Professional skills]
- name: Conflict resolution
  description: Settling disagreements fairly and calmly.
  kind: transferable
  aliases: [conflict management, resolve conflicts, resolving conflicts, managing conflict]
  broader: [Interpersonal skills]
- name: Emotional intelligence
  description: Noticing and handling feelings in oneself and others.
  kind: transferable
  aliases: [self-awareness]
  broader: [Interpersonal skills]
- name: Relationship building
  description: Earning and keeping trust with working partners.
  kind: transferable
  aliases: [build relationships, building relationships, build rapport, building rapport, build strong relationships, effective working relationships, maintain relationships, building trust, develop relationships, cultivate relationships]
  broader: [Interpersonal skills]
- name: Influencing
  description: Winning agreement without formal authority.
  kind: transferable
  aliases: [influencing skills, influence without authority, influence stakeholders, consensus building, build consensus]
  in_context: [Influencing]
  broader: [Interpersonal skills]
- name: Meeting facilitation
  description: Guiding a group discussion to useful results.
  kind: transferable
  aliases: [facilitation skills, facilitate meetings, facilitating meetings, workshop facilitation, group facilitation, facilitate workshops]
  broader: [Communication]
- name: Giving feedback
  description: Telling others usefully how their work could improve.
  kind: transferable
  aliases: [constructive feedback, constructive criticism]
  broader: [Communication]
- name: Cultural competence
  description: Working respectfully across cultures and backgrounds.
  kind: transferable
  aliases: [cultural competency, cultural awareness, cultural sensitivity, intercultural competence]
  broader: [Interpersonal skills]
- name: Professionalism
  description: Behaving reliably and courteously at work.
  kind: transferable
  aliases: [business etiquette, professional demeanor, workplace etiquette, professional conduct]
  broader: [Professional skills]
- name: Professional ethics
  description: Acting honestly within a profession's duties.
  kind: transferable
  aliases: [workplace ethics, ethical conduct, code of ethics, ethical decision making]
  broader: [Professional skills]
- name: Confidentiality
  description: Keeping sensitive information private.
  kind: transferable
  aliases: [maintain confidentiality]
  in_context: [confidential information]
  broader: [Professionalism]
- name: Stress management
  description: Staying effective under pressure.
  kind: transferable
  aliases: [work under pressure, working under pressure, calm under pressure, managing stress]
  in_context: [Stress management]
  broader: [Professional skills]
- name: Goal setting
  description: Choosing clear targets and tracking progress.
  kind: transferable
  aliases: [setting goals, set goals]
  broader: [Professional skills]
- name: Learning strategies
  description: Learning efficiently from classes and reading.
  kind: transferable
  aliases: [college success]
  broader: [Professional skills]
- name: Note taking
  description: Capturing the main points of what is said.
  kind: transferable
  aliases: [notetaking, taking notes]
  broader: [Learning strategies]
- name: Reading comprehension
  description: Understanding and interpreting written material.
  kind: transferable
  aliases: [critical reading, reading skills, college reading, close and critical reading]
  broader: [Professional skills]
- name: Information literacy
  description: Finding, judging and citing sources.
  kind: transferable
  aliases: [research skills, library research, evaluating sources]
  broader: [Professional skills]
- name: Job search skills
  description: Preparing applications and interviewing for work.
  kind: transferable
  aliases: [resume writing, job search strategies, career exploration]
  broader: [Professional skills]
- name: Professional networking
  description: Building contacts within a line of work.
  kind: transferable
  aliases: [networking skills, business networking]
  broader: [Professional skills]
- name: Business acumen
  description: Understanding how an organization earns and spends.
  kind: transferable
  aliases: [commercial awareness, business sense, commercial acumen, business savvy]
  broader: [Professional skills]
- name: Computer literacy
  description: Using everyday computers, files and programs.
  kind: transferable
  aliases: [computer skills, digital literacy, computer proficiency, computer literate, basic computer, computer basics, keyboarding and computer skills]
  broader: [Professional skills]
- name: Office software
  description: Everyday programs for documents, sheets and slides.
  aliases: [office applications, productivity software, office suite, business software applications, microcomputer applications, business computer applications, computer applications for business]
  requires: [Computer literacy]
- name: Microsoft Office
  description: Microsoft's suite of office programs.
  kind: tool
  aliases: [MS Office, Office 365, Microsoft 365, O365, M365, Microsoft Suite, MS Suite]
  broader: [Office software]
- name: Spreadsheets
  description: Organizing and calculating data in grids of cells.
  aliases: [spreadsheet software, spreadsheet applications]
  broader: [Office software]
  requires: [Computer literacy]
- name: Microsoft Excel
  description: Microsoft's program for building spreadsheets.
  kind: tool
  aliases: [MS Excel, advanced Excel, Excel spreadsheets, Excel skills, Word and Excel, Excel and Word, proficiency in Excel, proficient in Excel, using Excel, Excel formulas]
  in_context: [Excel]
  except: [excel at, excel in a, excel in this]
  broader: [Spreadsheets]
- name: Pivot tables
  description: Summarizing spreadsheet data by category.
  aliases: [PivotTables]
  broader: [Spreadsheets]
  requires: [Spreadsheet formulas]
- name: Lookup functions
  description: Fetching matching values from spreadsheet tables.
  aliases: [VLOOKUP, XLOOKUP, HLOOKUP, v-lookups]
  broader: [Spreadsheets]
  requires: [Spreadsheet formulas]
- name: Spreadsheet modeling
  description: Building what-if calculations in a spreadsheet.
  aliases: [Excel modeling, spreadsheet models, Excel models]
  broader: [Spreadsheets]
  requires: [Spreadsheets]
- name: Google Sheets
  description: Google's online spreadsheet program.
  kind: tool
  aliases: [GSheets]
  broader: [Spreadsheets]
- name: Google Workspace
  description: Google's suite of online office programs.
  kind: tool
  aliases: [G Suite, GSuite, Google Suite, Google Drive, Google Apps]
  broader: [Office software]
- name: Word processing
  description: Creating and formatting text documents.
  aliases: [document formatting, word processor]
  broader: [Office software]
  requires: [Computer literacy]
- name: Microsoft Word
  description: Microsoft's program for writing documents.
  kind: tool
  aliases: [MS Word]
  in_context: [Word]
  broader: [Word processing]
- name: Presentation software
  description: Building slides to support a talk.
  aliases: [slide decks, presentation graphics]
  broader: [Office software]
- name: Microsoft PowerPoint
  description: Microsoft's slide presentation program.
  kind: tool
  aliases: [PowerPoint, Power Point]
  broader: [Presentation software]
- name: Microsoft Outlook
  description: Microsoft's email and calendar program.
  kind: tool
  aliases: [MS Outlook]
  in_context: [Outlook]
  broader: [Office software]
- name: Microsoft Access
  description: Microsoft's desktop database program.
  kind: tool
  aliases: [MS Access, Access database]
  in_context: [Access]
  except: [access to]
  broader: [Office software]
- name: Microsoft Visio
  description: Microsoft's program for drawing diagrams.
  kind: tool
  aliases: [Visio]
  broader: [Office software]
- name: Microsoft Teams
  description: Microsoft's chat and meeting program.
  kind: tool
  aliases: [MS Teams]
  broader: [Office software]
- name: SharePoint
  description: Microsoft's platform for shared documents and intranets.
  kind: tool
  broader: [Office software]
- name: Adobe Acrobat
  description: A program for editing and signing PDF files.
  kind: tool
  aliases: [Acrobat Pro]
  broader: [Office software]
- name: QuickBase
  description: A platform for building simple business databases.
  kind: tool
  broader: [Office software]
- name: Airtable
  description: An online spreadsheet and database tool.
  kind: tool
  broader: [Office software]
- name: Office administration
  description: Keeping an office's daily work running.
  aliases: [office management, office operations, office technology, administrative office management]
  roles: [office manager, office administrator, administrative assistant, office coordinator, administrative services manager]
- name: Administrative support
  description: Handling schedules, papers and errands for others.
  aliases: [secretarial]
  roles: [administrative assistant, executive assistant, secretary, personal assistant, administrative coordinator]
  broader: [Office administration]
- name: Clerical work
  description: Routine filing, copying and form handling.
  aliases: [clerical, filing systems, alphabetic filing]
  roles: [office clerk, administrative clerk, office assistant, file clerk]
  broader: [Office administration]
- name: Keyboarding
  description: Typing quickly and accurately by touch.
  aliases: [touch typing, typing speed, typing skills, words per minute, WPM, speed and accuracy building, keyboard skillbuilding]
  in_context: [typing]
  roles: [typist]
  broader: [Office administration]
- name: Data entry
  description: Keying information accurately into computer systems.
  aliases: [enter data, entering data]
  roles: [data entry clerk]
  broader: [Clerical work]
  requires: [Keyboarding]
- name: Records management
  description: Filing, retaining and disposing of records.
  aliases: [record keeping, recordkeeping, records retention, maintain records, maintaining records, maintain accurate records, records and information management]
  roles: [records clerk, records manager]
  broader: [Office administration]
- name: Document management
  description: Controlling versions of and access to documents.
  roles: [document controller]
  broader: [Records management]
- name: Calendar management
  description: Arranging appointments and meetings for others.
  aliases: [schedule meetings, scheduling meetings, manage calendars, calendaring]
  broader: [Administrative support]
- name: Travel coordination
  description: Booking trips and itineraries for staff.
  aliases: [travel arrangements, coordinate travel]
  broader: [Administrative support]
- name: Meeting minutes
  description: Recording what a meeting discussed and decided.
  aliases: [minute taking, taking minutes, meeting agendas]
  broader: [Administrative support]
- name: Front desk reception
  description: Greeting visitors and directing their inquiries.
  aliases: [front desk, greet visitors, greeting visitors, reception duties]
  roles: [receptionist]
  broader: [Office administration]
- name: Telephone etiquette
  description: Handling business calls courteously.
  aliases: [phone etiquette, answering phones, answer phones, multi-line phone, phone skills, telephone techniques, switchboard operation]
  roles: [receptionist]
  broader: [Office administration]
- name: Document transcription
  description: Typing up recorded or dictated speech.
  aliases: [machine transcription, audio transcription]
  in_context: [shorthand, dictation]
  roles: [transcriptionist]
  broader: [Office administration]
  requires: [Keyboarding]
- name: Mail handling
  description: Sorting and sending letters and parcels.
  aliases: [mailroom, mail processing, incoming mail, mail distribution]
  roles: [mail clerk, mail carrier, postal service clerk, mail sorter]
  broader: [Clerical work]
- name: Continuous learning
  description: Picking up new knowledge as the work changes.
  kind: transferable
  aliases: [self-directed learning, learning agility, learn quickly, quick learner, fast learner]
  in_context: [Continuous learning]
  broader: [Professional skills]
- name: Explaining technical ideas
  description: Making specialist matters clear to other audiences.
  kind: transferable
  aliases: [non-technical audiences, non-technical stakeholders, explain complex, communicate complex, explain technical concepts, communicate technical concepts]
  broader: [Communication]
- name: Client communication
  description: Keeping clients informed and their expectations realistic.
  kind: transferable
  aliases: [client-facing skills, client meetings, customer communication, manage client expectations, managing client expectations]
  broader: [Communication]
- name: Remote collaboration
  description: Working well with colleagues in other places.
  kind: transferable
  aliases: [virtual teams, virtual collaboration]
  broader: [Teamwork]
- name: Collaboration software
  description: Chat, video and whiteboard tools for teams.
  kind: tool
  aliases: [collaboration tools, video conferencing, videoconferencing, Webex]
  in_context: [Slack, Zoom]
  except: [zoom in, zoom out]
  broader: [Office software]
- name: Notion
  description: An online workspace for notes and tasks.
  kind: tool
  aliases: [Notion workspace]
  in_context: [Notion]
  broader: [Office software]
- name: Microsoft OneNote
  description: Microsoft's program for keeping notes.
  kind: tool
  aliases: [OneNote]
  broader: [Office software]
- name: Microsoft Publisher
  description: Microsoft's page layout program.
  kind: tool
  aliases: [MS Publisher]
  broader: [Office software]
- name: Apple Keynote
  description: Apple's slide presentation program.
  kind: tool
  in_context: [Keynote]
  broader: [Presentation software]
- name: Electronic signatures
  description: Sending and signing documents online.
  kind: tool
  aliases: [DocuSign, e-signature, Adobe Sign]
  broader: [Document management]
- name: Spreadsheet formulas
  description: Calculating with cell references and functions.
  aliases: [Excel functions, formulas and functions, SUMIF, conditional formatting, nested formulas]
  broader: [Spreadsheets]
  requires: [Computer literacy]
- name: Email management
  description: Sorting and answering business email.
  aliases: [inbox management, email etiquette, email correspondence]
  broader: [Administrative support]
- name: Office equipment
  description: Using copiers, scanners and other office machines.
  aliases: [office machines, fax machines, photocopiers]
  in_context: [Office equipment]
  broader: [Clerical work]
- name: Meeting coordination
  description: Arranging rooms, agendas and materials for meetings.
  aliases: [coordinate meetings, coordinating meetings, meeting logistics, organize meetings, prepare agendas]
  broader: [Administrative support]
- name: Office supply management
  description: Ordering and stocking what an office needs.
  aliases: [order office supplies, ordering office supplies, ordering supplies, order supplies]
  broader: [Office administration]
- name: Google Docs
  description: Google's online word processor.
  kind: tool
  broader: [Google Workspace]
- name: Google Slides
  description: Google's online slide presentation program.
  kind: tool
  broader: [Google Workspace]
- name: Mail merge
  description: Filling a letter template from a list.
  broader: [Word processing]
  requires: [Word processing]
- name: Ten-key operation
  description: Entering numbers by touch on a keypad.
  aliases: [10-key, ten-key, numeric keypad, electronic calculators]
  broader: [Keyboarding]
- name: Spreadsheet charts
  description: Turning spreadsheet data into graphs.
  aliases: [Excel charts, Excel dashboards, pivot charts]
  broader: [Spreadsheets]
  requires: [Spreadsheets]
- name: Lucidchart
  description: An online tool for drawing diagrams.
  kind: tool
  broader: [Office software]
- name: Empathy
  description: Understanding and sharing what another person feels.
  kind: transferable
  aliases: [empathetic, empathic]
  broader: [Emotional intelligence]
- name: Initiative
  description: Seeing what needs doing and starting it unasked.
  kind: transferable
  aliases: [self-starter, take initiative, taking initiative, self-motivated]
  in_context: [Initiative]
  except: [initiatives]
  broader: [Professional skills]
- name: Dependability
  description: Turning up and finishing what one has promised.
  kind: transferable
  aliases: [punctuality, strong work ethic, reliable attendance]
  in_context: [Dependability]
  broader: [Professionalism]
- name: Tact and diplomacy
  description: Saying hard things without giving offence.
  kind: transferable
  aliases: [deal tactfully, tactful, tact]
  broader: [Interpersonal skills]
- name: Following instructions
  description: Carrying out spoken and written directions exactly.
  kind: transferable
  aliases: [follow instructions, follow directions, follow written instructions, follow oral and written instructions]
  broader: [Professional skills]
- name: De-escalation
  description: Calming an angry or distressed person.
  aliases: [de-escalate, verbal de-escalation, conflict de-escalation]
  broader: [Conflict resolution]
- name: Executive assistance
  description: Managing a senior leader's time, papers and contacts.
  aliases: [executive support, executive administrative support]
  roles: [executive assistant]
  broader: [Administrative support]
- name: Appointment scheduling
  description: Booking and confirming visits.
  aliases: [schedule appointments, scheduling appointments, appointment booking]
  roles: [receptionist]
  broader: [Administrative support]
- name: Document scanning
  description: Turning paper records into indexed files.
  aliases: [document imaging, scanning documents]
  broader: [Records management]
- name: Shorthand
  description: Writing speech quickly in symbols.
  aliases: [take dictation]
  in_context: [Shorthand]
  broader: [Clerical work]
- name: Parliamentary procedure
  description: The rules for running a formal meeting.
  aliases: [Robert's Rules of Order]
  broader: [Meeting facilitation]
- name: Web research
  description: Finding and judging information online.
  aliases: [internet research, online research]
  broader: [Information literacy]
- name: Cloud file sharing
  description: Keeping and sharing files in an online drive.
  kind: tool
  aliases: [OneDrive, Dropbox]
  broader: [Collaboration software]
- name: FileMaker
  description: A desktop database builder.
  kind: tool
  aliases: [FileMaker Pro]
  broader: [Office software]
- name: IBM Notes
  description: An email and groupware system.
  kind: tool
  aliases: [Lotus Notes, IBM Domino, HCL Notes]
  broader: [Office software]
- name: WordPerfect
  description: Corel's word processor.
  kind: tool
  broader: [Word processing]
- name: Miro
  description: An online whiteboard.
  kind: tool
  broader: [Collaboration software]
- name: Microsoft Copilot
  description: Microsoft's AI assistant for office work.
  kind: tool
  aliases: [Microsoft 365 Copilot, Copilot Studio]
  broader: [AI assistants]
- name: Troubleshooting
  description: Finding the cause of a fault step by step, and fixing it.
  kind: transferable
  aliases: [troubleshoot, trouble-shooting, fault finding, diagnose malfunctions, diagnose problems]
  broader: [Problem solving]
- name: Systems thinking
  description: Understanding a thing by how its parts affect each other.
  kind: transferable
  aliases: [systems approach]
  broader: [Analytical thinking]
- name: Office procedures
  description: Handling an office's calls, mail, calendars, meetings, travel and documents.
  aliases: [administrative procedures, administrative office procedures, office practices, business office procedures]
  broader: [Office administration]
