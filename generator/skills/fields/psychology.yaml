field: Psychology
origin: model-written
skills:
- name: Psychology
  description: The science of mind and behavior.
  aliases: [psychological science, general psychology, behavioral science, psychological theories, psychological principles, introductory psychology]
  roles: [psychologist]
- name: Cognitive psychology
  description: How people perceive, remember and think.
  aliases: [cognitive processes, human cognition]
  in_context: [cognition, executive function]
  roles: [cognitive scientist]
  broader: [Psychology]
  requires: [Psychology]
- name: Human memory
  description: How experiences are stored, recalled and forgotten.
  aliases: [working memory, learning and memory, episodic memory, attention and memory]
  broader: [Cognitive psychology]
  requires: [Psychology]
- name: Sensation and perception
  description: How the senses build our experience of the world.
  aliases: [psychophysics, human perception]
  in_context: [perception]
  broader: [Cognitive psychology]
  requires: [Psychology]
- name: Psychology of decision making
  description: How people choose and where they err.
  aliases: [cognitive biases, heuristics and biases]
  in_context: [judgment and decision making]
  broader: [Cognitive psychology]
  requires: [Psychology]
- name: Psychology of learning
  description: How experience and consequences change behavior.
  aliases: [behaviorism]
  in_context: [learning and behavior]
  broader: [Psychology]
  requires: [Psychology]
- name: Applied behavior analysis
  description: Changing behavior through measured, systematic reinforcement.
  aliases: [behavior modification, ABA therapy]
  in_context: [behavior analysis, ABA, positive reinforcement]
  roles: [behavior analyst, BCBA, behavior technician, RBT]
  broader: [Psychology of learning]
  requires: [Psychology of learning]
- name: Functional behavior assessment
  description: Finding what triggers and sustains a behavior.
  aliases: [functional behavioral assessment, behavioral assessment]
  in_context: [FBA]
  broader: [Applied behavior analysis]
  requires: [Psychology of learning]
- name: Motivation and emotion
  description: What drives behavior and produces feelings.
  aliases: [affective science, human motivation, psychology of emotion]
  broader: [Psychology]
  requires: [Psychology]
- name: Biological psychology
  description: How brain and body give rise to behavior.
  aliases: [biopsychology, behavioral neuroscience, physiological psychology, brain and behavior, psychobiology, biological bases of behavior]
  broader: [Psychology]
  requires: [Psychology]
- name: Cognitive neuroscience
  description: How the brain supports thought and memory.
  aliases: [social neuroscience]
  roles: [neuropsychologist]
  broader: [Biological psychology]
  requires: [Cognitive psychology, Biological psychology]
- name: Lifespan development
  description: How people change from birth to old age.
  aliases: [developmental psychology, human growth and development, life-span development, lifespan psychology, human development across the lifespan, lifespan human development]
  in_context: [human development]
  broader: [Psychology]
  requires: [Psychology]
- name: Child development
  description: How children grow in body, mind and feeling.
  aliases: [child psychology, child growth and development, children's development, early childhood development, child and adolescent development]
  broader: [Lifespan development]
- name: Cognitive development
  description: How thinking changes as children grow.
  aliases: [Piaget, intellectual development, theory of mind]
  broader: [Child development]
  requires: [Psychology]
- name: Language development
  description: How children learn to understand and speak.
  aliases: [child language, first language acquisition, speech and language development, child language acquisition]
  broader: [Child development]
- name: Adolescent development
  description: How teenagers grow and form identities.
  aliases: [adolescent psychology, emerging adulthood]
  in_context: [adolescence]
  broader: [Lifespan development]
  requires: [Psychology]
- name: Gerontology
  description: The physical, mental and social sides of aging.
  aliases: [aging population, aging process, aging and the life course, aging society]
  roles: [gerontologist]
  broader: [Lifespan development]
- name: Family studies
  description: How families form, function and raise children.
  aliases: [family dynamics, family science]
  in_context: [family relationships]
  broader: [Lifespan development]
- name: Social psychology
  description: How others shape our thoughts and actions.
  broader: [Psychology]
  requires: [Psychology]
- name: Group dynamics
  description: How people behave within groups.
  aliases: [group behavior]
  in_context: [group processes]
  broader: [Social psychology]
  requires: [Psychology]
- name: Cultural psychology
  description: How culture shapes mind and behavior.
  aliases: [cross-cultural psychology, multicultural psychology]
  broader: [Social psychology]
  requires: [Psychology]
- name: Personality psychology
  description: How and why individuals differ.
  aliases: [personality theory, theories of personality, personality development]
  in_context: [personality traits, individual differences]
  broader: [Psychology]
  requires: [Psychology]
- name: Psychopathology
  description: The nature and causes of mental disorders.
  aliases: [abnormal psychology, mental disorders, psychological disorders, psychiatric disorders, personality disorders, abnormal behavior]
  in_context: [mental illness]
  broader: [Clinical psychology]
  requires: [Psychology]
- name: Clinical psychology
  description: Assessing and treating psychological problems.
  aliases: [counseling psychology, psychological interventions, psychological treatment]
  roles: [clinical psychologist]
  broader: [Psychology]
  requires: [Psychopathology]
- name: Psychological assessment
  description: Testing abilities, personality and symptoms.
  aliases: [psychological testing, psychological evaluation, psychoeducational assessment, psychoeducational evaluations, assessment in counseling, appraisal in counseling]
  in_context: [tests and measurements]
  roles: [school psychologist]
  broader: [Clinical psychology]
  requires: [Psychometrics]
- name: Mental health diagnosis
  description: Identifying disorders by standard clinical criteria.
  aliases: [DSM-5, DSM-V, DSM-IV, mental status examination, mental health assessment, clinical interviewing]
  in_context: [DSM, diagnostic assessment]
  broader: [Clinical psychology]
  requires: [Psychopathology]
- name: Psychometrics
  description: Building tests that measure reliably and validly.
  aliases: [psychometric, psychological measurement, educational measurement, reliability and validity, theories of measurement]
  roles: [psychometrician]
  broader: [Psychology]
  requires: [Statistics]
- name: Experimental psychology
  description: Testing ideas about behavior with controlled studies.
  aliases: [psychological research, research methods in psychology, behavioral experiments, psychological research methods, research methods for psychology, research methods in the behavioral sciences]
  in_context: [behavioral research]
  broader: [Psychology]
  requires: [Psychology, Statistics]
- name: Health psychology
  description: How thoughts and habits affect physical health.
  aliases: [behavioral medicine, psychology of health]
  broader: [Psychology]
  requires: [Psychology]
- name: Positive psychology
  description: What helps people flourish and cope.
  aliases: [psychological well-being, science of happiness, subjective well-being]
  in_context: [mindfulness, stress management]
  broader: [Psychology]
- name: Industrial-organizational psychology
  description: Applying psychology to work and workplaces.
  aliases: [organizational psychology, industrial psychology, I/O psychology, occupational psychology, personnel psychology]
  roles: [organizational psychologist, personnel research analyst]
  broader: [Psychology]
  requires: [Psychology]
- name: Forensic psychology
  description: Applying psychology to crime and the courts.
  aliases: [psychology and law, criminal psychology, eyewitness testimony]
  roles: [forensic psychologist, police psychologist]
  broader: [Psychology]
  requires: [Psychology]
- name: School psychology
  description: Supporting pupils' learning and mental health.
  aliases: [school-based mental health]
  roles: [school psychologist]
  broader: [Psychology]
  requires: [Child development, Educational psychology]
- name: Sport psychology
  description: The mental side of athletic performance.
  aliases: [exercise psychology, performance psychology]
  broader: [Psychology]
  requires: [Psychology]
- name: Community psychology
  description: Improving well-being by changing social settings.
  aliases: [community mental health]
  broader: [Psychology]
  requires: [Psychology]
- name: Evolutionary psychology
  description: How natural selection shaped the mind.
  broader: [Psychology]
  requires: [Psychology]
- name: Human sexuality
  description: The biology and psychology of sexual life.
  aliases: [sexual behavior]
  broader: [Psychology]
- name: Selective attention
  description: How the mind selects what to process.
  aliases: [visual attention, cognitive control, theories of attention]
  broader: [Cognitive psychology]
  requires: [Psychology]
- name: Thinking and reasoning
  description: How people form concepts and draw conclusions.
  aliases: [human reasoning, concepts and categories, categories and concepts]
  in_context: [metacognition]
  broader: [Cognitive psychology]
  requires: [Psychology]
- name: Consciousness studies
  description: The science of awareness, sleep and dreams.
  aliases: [states of consciousness, sleep and dreams, conscious experience]
  broader: [Cognitive psychology]
  requires: [Psychology]
- name: Cognitive modeling
  description: Simulating thought with mathematical and computer models.
  aliases: [computational cognitive science, computational models of cognition, mathematical psychology]
  broader: [Cognitive psychology]
  requires: [Cognitive psychology, Probability]
- name: Visual perception
  description: How we see shape, color, depth and motion.
  aliases: [vision science, human vision]
  broader: [Sensation and perception]
  requires: [Psychology]
- name: Auditory perception
  description: How we hear pitch, loudness and speech.
  aliases: [psychoacoustics, speech perception, music cognition, auditory system]
  broader: [Sensation and perception]
  requires: [Psychology]
- name: Neuropsychology
  description: How brain damage affects thought and behavior.
  aliases: [neuropsychological, amnesia]
  roles: [neuropsychologist]
  broader: [Biological psychology]
  requires: [Biological psychology]
- name: Psychophysiology
  description: Measuring the body's responses to mental events.
  aliases: [event-related potentials, skin conductance, psychophysiological]
  broader: [Biological psychology]
  requires: [Biological psychology]
- name: Behavioral genetics
  description: How genes and environment shape behavior.
  aliases: [behavior genetics, genes and behavior, twin studies, nature and nurture]
  broader: [Biological psychology]
  requires: [Psychology, Genetics]
- name: Infant development
  description: How babies grow and learn.
  aliases: [prenatal development, infant cognition]
  in_context: [infancy]
  broader: [Child development]
- name: Social development
  description: How children form relationships and values.
  aliases: [peer relationships, emotional development, attachment theory, social and personality development]
  broader: [Child development]
- name: Adult development and aging
  description: How mind and personality change in later life.
  aliases: [adult development, psychology of aging, cognitive aging, late adulthood]
  broader: [Lifespan development]
  requires: [Psychology]
- name: Parenting education
  description: Teaching parents effective ways to raise children.
  aliases: [parent education, parenting skills, parent training, family life education, parenting styles, parent coaching]
  broader: [Family studies]
  requires: [Child development]
- name: Attitudes and persuasion
  description: How opinions form and change.
  aliases: [attitude change, attitude formation, social influence, cognitive dissonance]
  broader: [Social psychology]
  requires: [Social psychology]
- name: Social cognition
  description: How people perceive and judge one another.
  aliases: [social perception, person perception, attribution theory, impression formation]
  broader: [Social psychology]
  requires: [Social psychology]
- name: Prejudice and stereotyping
  description: Where bias between groups comes from.
  aliases: [intergroup relations, implicit bias, stereotypes and prejudice]
  in_context: [stereotyping]
  broader: [Social psychology]
  requires: [Psychology]
- name: Close relationships
  description: The psychology of friendship, love and marriage.
  aliases: [intimate relationships, romantic relationships, interpersonal attraction]
  in_context: [Close relationships]
  broader: [Social psychology]
  requires: [Psychology]
- name: Psychology of gender
  description: How gender shapes experience and behavior.
  aliases: [psychology of women, gender development]
  broader: [Psychology]
  requires: [Psychology]
- name: Environmental psychology
  description: How places affect people and their habits.
  aliases: [conservation psychology, environment and behavior]
  broader: [Psychology]
  requires: [Psychology]
- name: History of psychology
  description: How the schools of psychological thought arose.
  aliases: [history and systems of psychology]
  broader: [Psychology]
  requires: [Psychology]
- name: Anxiety and mood disorders
  description: The nature and treatment of anxiety and depression.
  aliases: [anxiety disorders, mood disorders, bipolar disorder, major depression, depression and anxiety, anxiety and depression, obsessive-compulsive]
  broader: [Psychopathology]
  requires: [Psychology]
- name: Psychotic disorders
  description: Schizophrenia and related severe mental illness.
  aliases: [schizophrenia, psychosis, serious mental illness, severe mental illness]
  broader: [Psychopathology]
  requires: [Psychology]
- name: Eating disorders
  description: The nature and treatment of disordered eating.
  aliases: [anorexia, bulimia, disordered eating]
  broader: [Psychopathology]
  requires: [Psychology]
- name: Child psychopathology
  description: Mental disorders of childhood and adolescence.
  aliases: [developmental psychopathology, child mental health, adolescent mental health, ADHD, neurodevelopmental disorders, children's mental health]
  broader: [Psychopathology]
  requires: [Child development, Psychopathology]
- name: Intelligence testing
  description: Giving and interpreting tests of mental ability.
  aliases: [cognitive assessment, WISC, WAIS, IQ testing, intelligence assessment, cognitive testing]
  broader: [Psychological assessment]
  requires: [Psychometrics]
- name: Behavioral data collection
  description: Observing and recording behavior in measurable terms.
  aliases: [behavioral observation, ABC data, behavior data]
  broader: [Applied behavior analysis]
- name: Stress and coping
  description: How people respond to strain and recover.
  aliases: [coping strategies, psychological resilience, stress response]
  broader: [Health psychology]
- name: Mindfulness practice
  description: Training calm, focused awareness.
  aliases: [mindfulness-based, mindfulness meditation, relaxation techniques]
  in_context: [mindfulness, meditation]
  broader: [Positive psychology]
- name: Conditioning and reinforcement
  description: How associations and rewards shape responses.
  aliases: [operant conditioning, classical conditioning, Pavlovian conditioning, schedules of reinforcement]
  broader: [Psychology of learning]
  requires: [Psychology]
- name: Emotion regulation
  description: How people manage their feelings.
  aliases: [emotional regulation, emotional self-regulation]
  broader: [Motivation and emotion]
- name: Moral psychology
  description: How people judge right and wrong.
  aliases: [moral judgment, moral development, prosocial behavior]
  broader: [Social psychology]
  requires: [Psychology]
- name: Comparative cognition
  description: How animals learn, remember and think.
  aliases: [animal cognition, comparative psychology, animal learning]
  broader: [Psychology]
  requires: [Psychology]
- name: Personality assessment
  description: Measuring traits with inventories and interviews.
  aliases: [MMPI, personality inventories, personality testing, personality measurement]
  broader: [Psychological assessment]
  requires: [Personality psychology, Psychometrics]
- name: Item response theory
  description: Modeling how test questions measure ability.
  aliases: [Rasch model, computerized adaptive testing, test equating]
  broader: [Psychometrics]
  requires: [Psychometrics, Logistic regression]
- name: Discrete trial training
  description: Teaching skills in small, reinforced steps.
  aliases: [natural environment teaching, skill acquisition programs, pivotal response, VB-MAPP]
  broader: [Applied behavior analysis]
  requires: [Applied behavior analysis]
- name: Drugs and behavior
  description: How alcohol and other drugs act on people.
  aliases: [psychoactive drugs, drug use and abuse, drugs of abuse, drugs and society, pharmacology of addiction, physiological effects of alcohol and drugs, alcohol and other drugs]
  broader: [Biological psychology]
  requires: [Psychology]
- name: Cognitive science
  description: The study of mind across psychology, computing, language and neuroscience.
  broader: [Psychology]
- name: Psychological statistics
  description: Descriptive and inferential statistics for behavioral research.
  aliases: [statistics for the behavioral sciences, statistics for psychology, behavioral statistics, statistics in psychology, statistical methods in psychology]
  broader: [Psychology, Statistics]
- name: Ethics in psychology
  description: Ethics codes, confidentiality and law in psychological and behavioral practice.
  aliases: [professional ethics in psychology, ethics in behavior analysis, ethics for behavior analysts]
  broader: [Psychology]
- name: Single-case research design
  description: Measuring behavior and testing interventions with reversal and multiple-baseline designs.
  aliases: [single-case design, single-subject design, single-subject research]
  broader: [Applied behavior analysis]
- name: Behavior change procedures
  description: Reinforcement, shaping and other procedures that build skills and reduce problem behavior.
  aliases: [behavior analytic interventions]
  broader: [Applied behavior analysis]
- name: School consultation
  description: Working with teachers and parents on academic and behavioral interventions.
  aliases: [school-based consultation, consultation in schools]
  broader: [School psychology]
- name: Neuropsychological assessment
  description: Testing memory, attention, language and executive function after brain disorders.
  aliases: [neuropsychological testing, neuropsychological evaluation]
  broader: [Neuropsychology]
  requires: [Psychological assessment]
