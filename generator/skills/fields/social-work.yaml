field: Social work and counseling
origin: model-written
skills:
- name: Social work
  description: Helping people and communities meet their needs.
  aliases: [social work practice, social casework]
  roles: [social worker]
- name: Human services
  description: Programs that support people in need.
  aliases: [social service agencies, helping professions]
  in_context: [social services]
  except: [Health and Human Services]
  roles: [human services worker, social service assistant]
  broader: [Social work]
- name: Case management
  description: Assessing clients' needs and arranging services.
  aliases: [casework, caseload management, case planning, service coordination, service plans]
  except: [test case management]
  roles: [case manager, caseworker]
  broader: [Human services]
- name: Psychosocial assessment
  description: Evaluating a client's personal and social situation.
  aliases: [biopsychosocial assessment, psychosocial needs, psychosocial evaluation]
  broader: [Case management]
  requires: [Counseling skills]
- name: Community resource referral
  description: Connecting people with local services and benefits.
  aliases: [information and referral, resource navigation]
  in_context: [community resources]
  broader: [Case management]
- name: Client advocacy
  description: Helping clients obtain their rights and services.
  aliases: [advocate for clients, child advocacy]
  roles: [victim advocate]
  broader: [Social work]
- name: Benefits eligibility
  description: Deciding who qualifies for public assistance.
  aliases: [eligibility determination, public assistance programs, public benefits, TANF]
  roles: [eligibility worker, eligibility interviewer]
  broader: [Human services]
- name: Social welfare policy
  description: The laws and programs that address poverty and need.
  aliases: [welfare policy, welfare state, social safety net, social welfare policies and services, social welfare as an institution]
  in_context: [social welfare]
  broader: [Social work]
- name: Human behavior in the social environment
  description: How families, groups and society shape individuals.
  aliases: [human behavior and the social environment, person-in-environment, ecological systems theory]
  broader: [Social work]
  requires: [Psychology]
- name: Social work ethics
  description: Professional duties and boundaries in helping work.
  aliases: [NASW Code of Ethics, professional boundaries, ethics in human services, human services ethics, social work values and ethics]
  broader: [Social work]
- name: Clinical social work
  description: Treating mental and emotional problems as a social worker.
  aliases: [psychiatric social work]
  roles: [clinical social worker, LCSW]
  broader: [Social work]
  requires: [Social work, Psychopathology]
- name: Community organizing
  description: Bringing residents together to press for change.
  aliases: [grassroots organizing, community practice, coalition building, community mobilization, social work practice with communities, practice with communities and organizations]
  roles: [community organizer]
  broader: [Social work]
- name: Child welfare
  description: Protecting children and supporting their families.
  in_context: [child protective services]
  roles: [child welfare worker]
  broader: [Social work]
  requires: [Child development]
- name: Abuse recognition and reporting
  description: Spotting and reporting abuse or neglect.
  aliases: [mandated reporter, mandated reporting, child abuse and neglect, child protection, child safeguarding, child maltreatment, safeguarding children]
  broader: [Child welfare]
- name: Domestic violence intervention
  description: Supporting people harmed by partners or family.
  aliases: [family violence, intimate partner violence, gender-based violence]
  in_context: [domestic violence, sexual assault]
  broader: [Social work]
- name: Homeless services
  description: Helping people find and keep housing.
  aliases: [supportive housing, Housing First, rapid rehousing, housing navigation]
  in_context: [homelessness]
  broader: [Human services]
- name: Disability services
  description: Supporting people with disabilities to live independently.
  aliases: [developmental disabilities, intellectual disabilities, person-centered planning, disability support]
  roles: [direct support professional, disability support worker]
  broader: [Human services]
- name: Counseling
  description: Helping people work through personal problems.
  aliases: [mental health counseling, individual counseling, clinical counseling]
  in_context: [Counseling, counselling, counseling services]
  roles: [mental health counselor, licensed professional counselor]
  broader: [Social work]
  requires: [Psychology]
- name: Counseling skills
  description: Listening and responding in a helping relationship.
  aliases: [counseling techniques, helping skills, helping relationship, therapeutic alliance, supportive counseling, interviewing and counseling, helping relationships and skills, basic counseling skills]
  broader: [Counseling]
- name: Mental health care
  description: Supporting people with emotional and behavioral problems.
  aliases: [mental health treatment, behavioral healthcare, psychosocial rehabilitation]
  in_context: [mental health, behavioral health]
  except: [mental health benefits, mental health support, mental health days, mental health resources]
  roles: [behavioral health technician, mental health technician, psychiatric aide]
  broader: [Counseling]
  requires: [Psychology]
- name: Psychotherapy
  description: Treating distress through structured conversation.
  aliases: [individual therapy, talk therapy, psychotherapeutic]
  roles: [psychotherapist, mental health therapist]
  broader: [Counseling]
  requires: [Counseling skills, Psychopathology]
- name: Cognitive behavioral therapy
  description: Changing unhelpful thoughts and habits.
  aliases: [cognitive therapy, cognitive behavior therapy, exposure therapy]
  in_context: [CBT, DBT]
  broader: [Psychotherapy]
  requires: [Counseling skills, Psychopathology]
- name: Family therapy
  description: Treating couples and families together.
  aliases: [marriage and family therapy, family counseling, family systems]
  roles: [marriage and family therapist, LMFT]
  broader: [Psychotherapy]
  requires: [Counseling skills]
- name: Group counseling
  description: Leading therapeutic and support groups.
  aliases: [group therapy, group psychotherapy, therapeutic groups]
  broader: [Counseling]
  requires: [Counseling skills]
- name: Motivational interviewing
  description: Drawing out a person's own reasons to change.
  aliases: [stages of change]
  roles: [health coach]
  broader: [Counseling]
  requires: [Counseling skills]
- name: Treatment planning
  description: Setting goals and methods for a client's therapy.
  aliases: [treatment plans, treatment goals]
  broader: [Health care practice]
- name: Crisis intervention
  description: Giving immediate help in acute distress.
  aliases: [crisis counseling, crisis stabilization, crisis prevention, nonviolent crisis intervention]
  in_context: [de-escalation]
  roles: [crisis counselor]
  broader: [Counseling]
  requires: [Counseling skills]
- name: Suicide prevention
  description: Assessing and lowering the risk of self-harm.
  aliases: [suicide risk assessment, suicidal ideation, suicide precautions, suicide assessment]
  broader: [Crisis intervention]
  requires: [Counseling skills]
- name: Trauma-informed care
  description: Working in ways that recognize past trauma.
  aliases: [trauma-informed, adverse childhood experiences]
  broader: [Counseling]
  requires: [Psychology]
- name: Addiction treatment
  description: Helping people recover from substance use.
  aliases: [substance use disorders, substance abuse treatment, substance abuse counseling, chemical dependency, addiction counseling, addiction studies, alcohol and drug counseling]
  in_context: [addiction, substance use, substance abuse]
  roles: [substance abuse counselor, addiction counselor]
  broader: [Counseling]
  requires: [Psychology]
- name: Grief counseling
  description: Supporting people through death and loss.
  aliases: [grief and loss, death and dying, bereavement support, bereavement counseling]
  roles: [chaplain]
  broader: [Counseling]
  requires: [Counseling skills]
- name: Multicultural counseling
  description: Counseling with respect for culture and identity.
  aliases: [cross-cultural counseling, cultural humility, social and cultural diversity in counseling, counseling diverse populations]
  broader: [Counseling]
  requires: [Counseling skills]
- name: Career counseling
  description: Helping people choose and find work.
  aliases: [vocational counseling, career advising, career development and counseling, career development theory]
  roles: [career counselor, job coach, rehabilitation counselor]
  broader: [Counseling]
  requires: [Counseling skills]
- name: School counseling
  description: Guiding pupils' academic and personal growth.
  aliases: [guidance counseling, guidance and counseling, student counseling]
  roles: [school counselor, guidance counselor]
  broader: [Counseling]
  requires: [Counseling skills, Child development]
- name: Clinical supervision
  description: Overseeing and developing other practitioners' casework.
  aliases: [reflective supervision, case consultation]
  broader: [Counseling]
  requires: [Psychotherapy]
- name: Client intake
  description: Gathering a new client's history and needs.
  aliases: [intake assessments, intake interviews, intake screening]
  in_context: [Client intake]
  broader: [Case management]
- name: Case documentation
  description: Keeping accurate records of work with clients.
  aliases: [case notes, case records, case recording]
  broader: [Case management]
- name: Home visiting
  description: Working with families where they live.
  aliases: [in-home services, home-based services]
  in_context: [home visits]
  broader: [Human services]
- name: Family support services
  description: Helping families stay safe and together.
  aliases: [family preservation, family reunification, family strengthening]
  roles: [family advocate, family support worker]
  broader: [Human services]
- name: Foster care and adoption
  description: Placing children with substitute families.
  aliases: [foster care system, permanency planning, kinship care]
  in_context: [foster care, adoption services]
  broader: [Child welfare]
  requires: [Child welfare]
- name: School social work
  description: Removing social barriers to pupils' success.
  aliases: [dropout prevention, truancy, at-risk youth, at-risk students]
  roles: [school social worker]
  broader: [Social work]
  requires: [Social work]
- name: Medical social work
  description: Helping patients cope with illness and find services.
  aliases: [hospital social work, health care social work]
  roles: [medical social worker]
  broader: [Social work]
  requires: [Social work]
- name: Aging services
  description: Supporting older adults in the community.
  aliases: [gerontological social work, senior services, adult day care]
  broader: [Human services]
  requires: [Gerontology]
- name: Immigrant and refugee services
  description: Helping newcomers settle and find support.
  aliases: [refugee resettlement, refugee services, immigrant services]
  broader: [Human services]
- name: Residential care
  description: Supporting people who live in group settings.
  aliases: [group homes, residential treatment, residential programs]
  roles: [residential counselor]
  broader: [Human services]
- name: Life skills training
  description: Teaching people to manage daily living.
  aliases: [independent living skills, daily living skills, social skills training, self-help skills]
  broader: [Human services]
- name: Peer support
  description: Using lived experience to help others recover.
  aliases: [peer counseling, recovery coaching, peer recovery]
  in_context: [Peer support]
  roles: [peer support specialist, recovery coach]
  broader: [Human services]
- name: Strengths-based practice
  description: Building on what clients already do well.
  aliases: [empowerment approach]
  in_context: [strengths-based, strength-based]
  broader: [Social work]
- name: Anti-oppressive practice
  description: Challenging discrimination in helping work.
  aliases: [anti-oppressive, diversity and oppression, anti-racist practice]
  broader: [Social work]
- name: Human services administration
  description: Running agencies that deliver social programs.
  aliases: [social work administration, macro social work, human services management, macro practice]
  roles: [social services director, community service manager]
  broader: [Human services]
  requires: [Human services]
- name: Counseling theories
  description: The main schools of thought behind therapy.
  aliases: [theories of counseling, theories of psychotherapy, person-centered therapy, Gestalt therapy]
  broader: [Counseling]
  requires: [Psychology]
- name: Psychodynamic therapy
  description: Exploring unconscious patterns and early relationships.
  aliases: [psychodynamic, psychoanalytic therapy, psychoanalytic theory]
  broader: [Psychotherapy]
  requires: [Counseling theories]
- name: Dialectical behavior therapy
  description: Teaching acceptance and emotion skills to high-risk clients.
  aliases: [DBT skills, dialectical behavioral therapy]
  broader: [Cognitive behavioral therapy]
  requires: [Cognitive behavioral therapy]
- name: Trauma therapy
  description: Treating the lasting effects of traumatic events.
  aliases: [EMDR, PTSD, post-traumatic stress, trauma-focused, trauma counseling]
  broader: [Psychotherapy]
  requires: [Psychotherapy]
- name: Child and adolescent counseling
  description: Adapting therapy to young clients.
  aliases: [counseling children, child therapy, youth counseling]
  roles: [child therapist]
  broader: [Counseling]
  requires: [Counseling skills, Child development]
- name: Couples therapy
  description: Helping partners repair their relationship.
  aliases: [couples counseling, marriage counseling, marital therapy]
  broader: [Family therapy]
  requires: [Counseling skills]
- name: Psychoeducation
  description: Teaching clients about their conditions and coping.
  aliases: [psychoeducational groups, anger management]
  broader: [Mental health care]
  requires: [Psychopathology]
- name: Relapse prevention
  description: Helping people stay in recovery.
  aliases: [twelve-step, 12-step, addiction recovery]
  broader: [Addiction treatment]
  requires: [Addiction treatment]
- name: Withdrawal management
  description: Caring for people as they stop using drugs.
  aliases: [detoxification, medication-assisted treatment, CIWA, methadone, buprenorphine, alcohol withdrawal]
  broader: [Addiction treatment]
  requires: [Pharmacology]
- name: Harm reduction
  description: Lowering the dangers of drug use.
  aliases: [overdose prevention, naloxone, Narcan, syringe services]
  broader: [Addiction treatment]
- name: Vocational rehabilitation
  description: Helping people with disabilities gain and keep work.
  aliases: [rehabilitation counseling]
  roles: [rehabilitation counselor, job coach]
  broader: [Career counseling]
  requires: [Counseling skills]
- name: Spiritual care
  description: Supporting people's faith and search for meaning.
  aliases: [pastoral counseling, chaplaincy, spiritual support, spiritual needs, clinical pastoral education]
  roles: [chaplain]
  broader: [Counseling]
- name: Life coaching
  description: Helping clients set and reach personal goals.
  in_context: [Life coaching, health coaching, personal coaching]
  roles: [life coach, health coach, wellness coach]
  broader: [Counseling]
- name: Veterans services
  description: Helping former service members to get care and benefits.
  aliases: [veterans benefits counseling]
  broader: [Human services]
- name: Reentry services
  description: Helping people settle after prison.
  aliases: [prisoner reentry, reentry programs]
  broader: [Human services]
- name: Supported employment
  description: Helping disabled people to find and keep jobs.
  aliases: [job coaching]
  roles: [job coach]
  broader: [Vocational rehabilitation]
- name: Adult protective services
  description: Investigating harm to old or dependent adults.
  aliases: [elder abuse]
  broader: [Aging services]
- name: Wraparound services
  description: Planning all of a family's help as one team.
  aliases: [wraparound care]
  broader: [Case management]
- name: Play therapy
  description: Helping children to heal through play.
  broader: [Child and adolescent counseling]
- name: Solution-focused therapy
  description: Brief therapy that builds on what already works.
  aliases: [solution-focused brief therapy]
  broader: [Psychotherapy]
- name: Acceptance and commitment therapy
  description: Therapy that pairs acceptance with acting on one's values.
  broader: [Psychotherapy]
- name: Social work practice with individuals and families
  description: Engagement, assessment and intervention with individual clients and families.
  aliases: [social work practice with individuals, micro social work, direct social work practice, social work methods, generalist practice]
  broader: [Social work]
- name: Social work practice with groups
  description: Forming and leading treatment, support and task groups.
  aliases: [social work with groups, social group work]
  broader: [Social work]
- name: Social work research
  description: Designing and appraising studies and evaluating social work practice.
  aliases: [research methods in social work, research methods for social work]
  broader: [Social work]
- name: Social work field education
  description: Supervised practice in a social service agency, with a seminar.
  aliases: [social work practicum, social work field practicum, social work field instruction, human services practicum, human services internship, human services fieldwork]
  broader: [Social work]
- name: Counseling ethics
  description: Ethics codes, law and professional identity for counselors and therapists.
  aliases: [ethics in counseling, legal and ethical issues in counseling, professional orientation and ethics, ethics in addiction counseling]
  broader: [Counseling]
- name: Counseling practicum
  description: Supervised counseling of clients, with case review.
  aliases: [practicum in counseling, counseling internship, internship in counseling]
  broader: [Counseling]
  requires: [Counseling skills]
- name: Co-occurring disorders
  description: Assessing and treating substance use together with mental illness.
  aliases: [dual diagnosis]
  broader: [Addiction treatment]
- name: Substance abuse prevention
  description: Risk and protective factors and programs that prevent alcohol and drug misuse.
  aliases: [addiction prevention, drug abuse prevention, substance use prevention]
  broader: [Addiction treatment]
- name: Psychosocial aspects of disability
  description: Medical, functional and social effects of disability and chronic illness.
  aliases: [medical aspects of disability, medical and psychosocial aspects of disability]
  broader: [Vocational rehabilitation]
- name: College student development
  description: Theories of how college students grow in identity, intellect and values.
  broader: [Student affairs]
