field: Law
origin: model-written
skills:
- name: Law
  description: The rules that courts and governments enforce.
  aliases: [legal studies, legal principles, legal concepts, legal knowledge, legal doctrine, common law, law degree, practice of law, law firm experience]
  in_context: [Law, legal issues, legal system]
  except: [applicable law, local law, state law, federal law, by law, law enforcement]
  roles: [lawyer, attorney, legal counsel, solicitor, general counsel]
- name: Legal research
  description: Finding the statutes and cases that apply.
  aliases: [case law]
  roles: [paralegal, law clerk, attorney]
  broader: [Law]
  requires: [Law]
- name: Westlaw
  description: An online legal research service.
  kind: tool
  broader: [Legal research]
  requires: [Legal research]
- name: LexisNexis
  description: An online legal and news research service.
  kind: tool
  aliases: [Lexis]
  broader: [Legal research]
  requires: [Legal research]
- name: Legal reasoning
  description: Applying rules and precedents to facts.
  aliases: [legal analysis, legal method, case briefing, legal argument]
  broader: [Law]
- name: Legal writing
  description: Drafting memoranda, briefs and other legal papers.
  aliases: [legal drafting, legal memoranda, brief writing, legal briefs, legal correspondence]
  in_context: [legal documents]
  roles: [paralegal, attorney]
  broader: [Law]
  requires: [Writing, Legal reasoning]
- name: Legal terminology
  description: The working vocabulary of law.
  roles: [legal secretary]
  broader: [Law]
- name: Legal ethics
  description: The professional duties of legal workers.
  aliases: [attorney-client privilege, rules of professional conduct, unauthorized practice of law, ethics for paralegals, paralegal ethics, legal ethics and professional responsibility]
  in_context: [professional responsibility]
  broader: [Law]
- name: Legal advising
  description: Counseling clients on their rights and risks.
  aliases: [client counseling, legal guidance, legal opinions]
  broader: [Law]
  requires: [Legal reasoning]
- name: Paralegal practice
  description: Supporting lawyers with files, filings and clients.
  aliases: [paralegal studies, law office management, legal operations, paralegal profession, paralegalism]
  roles: [paralegal, legal assistant, legal secretary]
  broader: [Law]
- name: Court filing
  description: Submitting papers and tracking court deadlines.
  aliases: [e-filing, docketing, court documents, court rules, legal calendaring]
  roles: [court clerk, legal secretary]
  broader: [Paralegal practice]
  requires: [Civil procedure]
- name: Court reporting
  description: Making a verbatim record of proceedings.
  aliases: [stenography, stenotype, legal transcription]
  roles: [court reporter, stenographer, hearing reporter]
  broader: [Law]
  requires: [Legal terminology]
- name: Jurisprudence
  description: Theories of what law is and should be.
  aliases: [philosophy of law, legal theory, legal philosophy]
  roles: [judge]
  broader: [Law]
- name: Constitutional law
  description: The powers of government and their limits.
  aliases: [judicial review, constitutional rights, constitutional interpretation, Fourteenth Amendment, US Constitution]
  in_context: [First Amendment]
  broader: [Law]
- name: Civil rights law
  description: Legal protection for liberty and equal treatment.
  aliases: [civil liberties, antidiscrimination law, equal protection]
  broader: [Constitutional law]
  requires: [Constitutional law]
- name: Administrative law
  description: How agencies make and apply rules.
  aliases: [rulemaking, administrative hearings, regulatory law]
  broader: [Law]
  requires: [Constitutional law]
- name: Contract law
  description: When promises bind and what breach costs.
  aliases: [law of contracts, breach of contract, contract formation]
  in_context: [contracts]
  broader: [Law]
- name: Contract drafting
  description: Writing and reviewing the terms of agreements.
  aliases: [contract review, draft contracts, drafting contracts, review contracts, reviewing contracts, commercial agreements, commercial contracts, redlining contracts, master service agreements]
  roles: [commercial counsel]
  broader: [Contract law]
  requires: [Contract law]
- name: Tort law
  description: Liability for harm done to others.
  aliases: [torts, malpractice law]
  in_context: [negligence]
  broader: [Law]
  requires: [Law]
- name: Property law
  description: Rights in land and possessions.
  aliases: [easements, eminent domain]
  broader: [Law]
  requires: [Law]
- name: Business law
  description: The legal rules that firms work within.
  aliases: [legal environment of business, legal and ethical environment of business, business law and ethics]
  broader: [Law]
- name: Corporate law
  description: Forming, financing and governing companies.
  aliases: [business organizations law, company law, corporate transactions, entity formation, business associations]
  roles: [corporate counsel]
  broader: [Business law]
  requires: [Contract law]
- name: Antitrust law
  description: Rules against restraints on competition.
  aliases: [antitrust, competition law]
  broader: [Business law]
  requires: [Business law]
- name: Bankruptcy law
  description: Resolving debts that cannot be paid.
  aliases: [insolvency, creditors' rights]
  in_context: [bankruptcy]
  broader: [Business law]
  requires: [Contract law]
- name: Consumer protection law
  description: Rules against unfair treatment of buyers.
  aliases: [consumer law, Truth in Lending, FDCPA]
  in_context: [consumer protection]
  broader: [Business law]
- name: Employment law
  description: The rights of workers and duties of employers.
  aliases: [employment legislation, employment regulations, labor and employment, knowledge of employment law, employment laws and regulations, employment law compliance]
  in_context: [Fair Labor Standards Act, Employment law]
  roles: [employment counsel]
  broader: [Law]
- name: Intellectual property law
  description: Rights in inventions, works and brands.
  aliases: [IP law, trade secrets, IP strategy]
  in_context: [intellectual property]
  broader: [Law]
  requires: [Law]
- name: Patent law
  description: Obtaining and enforcing rights in inventions.
  aliases: [patent prosecution, patent applications, patent litigation, prior art, patent drafting]
  roles: [patent attorney, patent agent, patent examiner]
  broader: [Intellectual property law]
  requires: [Intellectual property law]
- name: Copyright law
  description: Rights in creative works.
  aliases: [fair use, rights clearance]
  in_context: [copyright]
  broader: [Intellectual property law]
  requires: [Intellectual property law]
- name: Trademark law
  description: Rights in names and logos.
  in_context: [trademarks]
  broader: [Intellectual property law]
  requires: [Intellectual property law]
- name: Privacy law
  description: Rules on collecting and using personal data.
  aliases: [privacy regulations, privacy legislation]
  in_context: [data protection law]
  roles: [privacy counsel]
  broader: [Law]
- name: Technology law
  description: Legal questions raised by computers and networks.
  aliases: [cyberlaw, cyber law, internet law]
  broader: [Law]
- name: Media law
  description: Legal limits on publishing and broadcasting.
  aliases: [communication law, libel, defamation]
  broader: [Law]
- name: Family law
  description: Marriage, divorce and the care of children.
  aliases: [child custody, domestic relations, divorce law]
  broader: [Law]
  requires: [Law]
- name: Estate planning
  description: Arranging how property passes at death.
  aliases: [wills and trusts, trusts and estates, wills trusts and estates]
  in_context: [Estate planning]
  broader: [Law]
  requires: [Property law]
- name: Immigration law
  description: Rules on entry, residence and citizenship.
  aliases: [asylum law, refugee law, visa petitions]
  broader: [Law]
  requires: [Law]
- name: Environmental law
  description: Legal protection for air, water and land.
  aliases: [natural resources law, energy law, water law]
  broader: [Law]
- name: Health law
  description: Legal rules for medicine and health care.
  aliases: [healthcare law, health care law, medical law]
  broader: [Law]
- name: International law
  description: Rules that bind states and cross borders.
  aliases: [treaty law, law of war, humanitarian law, maritime law, public international law]
  in_context: [International law]
  broader: [Law]
- name: Human rights
  description: Basic entitlements and how they are protected.
  aliases: [human rights law]
  in_context: [Human rights]
  broader: [International law]
- name: Litigation
  description: Pursuing and defending claims in court.
  aliases: [civil litigation, commercial litigation]
  roles: [litigator, trial attorney, litigation attorney]
  broader: [Law]
  requires: [Civil procedure]
- name: Civil procedure
  description: The rules for conducting a lawsuit.
  aliases: [civil trial process]
  in_context: [federal courts]
  broader: [Law]
  requires: [Law]
- name: Legal discovery
  description: Exchanging evidence before a trial.
  aliases: [interrogatories, discovery requests, discovery responses, litigation support]
  broader: [Litigation]
  requires: [Civil procedure]
- name: Evidence law
  description: What may be proved in court and how.
  aliases: [rules of evidence, law of evidence, hearsay, admissibility of evidence]
  broader: [Law]
  requires: [Civil procedure]
- name: Trial advocacy
  description: Presenting a case before a judge or jury.
  aliases: [trial preparation, trial practice, cross-examination, mock trial, oral advocacy, trial experience]
  roles: [prosecutor, public defender]
  broader: [Litigation]
  requires: [Evidence law]
- name: Alternative dispute resolution
  description: Settling disputes without a trial.
  in_context: [arbitration, dispute resolution]
  roles: [mediator, arbitrator]
  broader: [Law]
- name: Regulatory compliance
  description: Keeping an organization within the rules that govern it.
  aliases: [compliance management, compliance programs, corporate compliance, compliance monitoring, legal compliance, regulatory reporting, regulatory requirements, compliance requirements, compliance standards]
  in_context: [compliance audits]
  roles: [compliance officer, compliance analyst, compliance manager, compliance specialist]
  broader: [Management, Law]
- name: Anti-corruption compliance
  description: Preventing bribery in business dealings.
  aliases: [anti-bribery, anti-corruption, FCPA]
  broader: [Regulatory compliance]
- name: Legal case management
  description: Organizing the files and deadlines of legal matters.
  aliases: [matter management, Clio, legal case files, iManage]
  broader: [Paralegal practice]
  requires: [Paralegal practice]
- name: Legal interviewing
  description: Gathering facts from clients and witnesses.
  aliases: [client interviewing, witness preparation]
  broader: [Law]
- name: Motion practice
  description: Drafting and arguing requests to a court.
  aliases: [pleadings, drafting motions, draft motions, summary judgment]
  broader: [Litigation]
  requires: [Civil procedure, Legal writing]
- name: Depositions
  description: Questioning witnesses under oath before trial.
  aliases: [taking depositions, defending depositions, deposition summaries]
  in_context: [Depositions]
  broader: [Legal discovery]
  requires: [Civil procedure]
- name: Appellate practice
  description: Challenging rulings in higher courts.
  aliases: [appellate advocacy, appellate briefs, moot court, oral argument]
  broader: [Litigation]
  requires: [Legal writing, Civil procedure]
- name: Personal injury law
  description: Claims for bodily harm.
  aliases: [personal injury litigation, medical malpractice, personal injury cases]
  in_context: [personal injury]
  broader: [Tort law]
  requires: [Tort law]
- name: Criminal defense
  description: Representing people accused of crimes.
  aliases: [plea bargaining, plea negotiation]
  roles: [public defender, defense attorney]
  broader: [Litigation]
  requires: [Evidence law]
- name: Securities law
  description: Rules for issuing and trading securities.
  aliases: [SEC regulations]
  in_context: [securities regulation, Securities law]
  broader: [Business law]
  requires: [Corporate law]
- name: Commercial law
  description: Rules for sales, payments and secured lending.
  aliases: [Uniform Commercial Code, negotiable instruments, secured transactions]
  broader: [Business law]
  requires: [Contract law]
- name: Technology transactions
  description: Agreements for licensing software and inventions.
  aliases: [licensing agreements, IP licensing, SaaS agreements]
  broader: [Contract drafting]
  requires: [Contract law, Intellectual property law]
- name: Labor law
  description: The rules governing unions and bargaining.
  aliases: [National Labor Relations Act, NLRA, unfair labor practices, labor laws and regulations, knowledge of labor law]
  in_context: [Labor law]
  broader: [Employment law]
- name: Entertainment law
  description: Rights and deals in media and sport.
  aliases: [sports law, music law]
  broader: [Law]
  requires: [Contract law]
- name: Comparative law
  description: How legal systems differ across countries.
  aliases: [civil law tradition, European Union law, EU law]
  broader: [Law]
  requires: [Law]
- name: Mediation
  description: Helping disputing parties reach their own settlement.
  aliases: [mediation skills, mediate disputes]
  in_context: [Mediation]
  roles: [mediator]
  broader: [Alternative dispute resolution]
- name: Notarial practice
  description: Witnessing and certifying signatures.
  aliases: [notarization, notarize, notary services]
  roles: [notary]
  broader: [Law]
- name: Licensing and permitting
  description: Obtaining and issuing official approvals.
  aliases: [permit applications, business licensing, permit processing, permitting process]
  roles: [permit technician]
  broader: [Regulatory compliance]
- name: Product liability
  description: Responsibility for harm caused by goods.
  broader: [Tort law]
  requires: [Tort law]
- name: Real estate law
  description: Rules for selling and leasing property.
  aliases: [landlord-tenant, conveyancing, fair housing laws, legal aspects of real estate]
  broader: [Property law]
- name: Probate practice
  description: Settling the estates of people who have died.
  aliases: [probate, estate administration, trust administration]
  broader: [Estate planning]
  requires: [Estate planning]
- name: Electronic discovery
  description: Collecting and reviewing digital evidence for lawsuits.
  aliases: [e-discovery, ediscovery, litigation hold, legal hold]
  broader: [Legal discovery]
  requires: [Legal discovery]
- name: Employment discrimination law
  description: Rules against unequal treatment at work.
  in_context: [Title VII]
  broader: [Employment law]
  requires: [Employment law]
- name: Tax law practice
  description: Advising on and disputing taxes as a lawyer.
  aliases: [tax litigation]
  roles: [tax attorney]
  broader: [Law]
  requires: [Taxation]
- name: Insurance law
  description: The law of insurance contracts and claims.
  aliases: [insurance defense, insurance coverage litigation]
  broader: [Law]
- name: Elder law
  description: The law of ageing, care and guardianship.
  aliases: [conservatorship]
  broader: [Law]
- name: Landlord-tenant law
  description: The rights and duties of renting.
  aliases: [fair housing, tenant rights, eviction proceedings]
  broader: [Property law]
- name: Municipal law
  description: The law of cities and counties.
  aliases: [local government law, city ordinances]
  broader: [Law]
- name: Legal citation
  description: Citing cases and statutes in standard form.
  aliases: [Bluebook, cite checking]
  broader: [Legal writing]
- name: Legal billing
  description: Recording and invoicing lawyers' time.
  aliases: [legal timekeeping, e-billing]
  broader: [Paralegal practice]
- name: Statutory interpretation
  description: Working out what a law's words require.
  aliases: [statutory construction, interpreting statutes]
  broader: [Legal reasoning]
- name: Legal history
  description: How law and courts developed.
  aliases: [history of law, constitutional history]
  broader: [Law]
- name: Law and society
  description: How law works in everyday social life.
  aliases: [sociology of law, sociolegal, socio-legal]
  broader: [Law]
- name: Disability law
  description: The rights of disabled people at work and in public.
  aliases: [Americans with Disabilities Act, disability rights]
  broader: [Civil rights law]
- name: Title IX compliance
  description: Preventing and answering sex discrimination in education.
  aliases: [Title IX]
  broader: [Education law]
- name: Criminal law
  description: What counts as a crime, and its defences and penalties.
  aliases: [penal code, substantive criminal law]
  roles: [police officer, prosecutor, detective, criminal defense attorney]
  broader: [Law]
- name: Criminal procedure
  description: The rules for searches, arrests and prosecutions.
  aliases: [search and seizure, laws of arrest, Fourth Amendment]
  roles: [police officer]
  broader: [Criminal law]
- name: American legal system
  description: The sources of law, the courts and how civil and criminal cases move through them.
  aliases: [introduction to law, introduction to legal studies, US legal system, law and the legal system, American legal process]
  broader: [Law]
- name: Law office technology
  description: Software for case management, billing, document preparation and electronic filing in a law office.
  aliases: [computers in the law office, legal computer applications, legal software, computer applications for paralegals]
  broader: [Paralegal practice]
- name: Legal office procedures
  description: Preparing legal documents and handling a law office's files, calendar and clients.
  aliases: [law office procedures, legal document preparation, legal secretarial procedures, legal document processing]
  broader: [Law]
- name: Machine shorthand
  description: Writing speech phonetically on a stenotype machine for realtime translation.
  broader: [Court reporting]
