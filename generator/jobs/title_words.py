"""Word lists and patterns for parsing job titles."""

from syllabridge.text.normalization import parse_word_set

# Roles that identify a job only when a field qualifies them.
GENERAL_ROLES = parse_word_set(
    """administrator adviser advisor agent aide analyst apprentice assistant associate chief
    consultant coordinator designer developer director engineer executive expert fellow generalist
    head helper inspector instructor intern lead leader lecturer manager mechanic member officer
    operator owner partner planner president professional professor representative researcher
    scientist specialist strategist superintendent supervisor teacher technician technologist
    trainee tutor worker educator faculty adjunct"""
)
ROLES = GENERAL_ROLES | parse_word_set(
    """accountant actor actuary adjuster advocate ambassador animator appraiser arborist architect
    archivist artist assembler assessor athlete attendant attorney auditor author baker banker
    barber barista bartender biller blacksmith boilermaker bookkeeper bricklayer broker builder
    butcher buyer caregiver captain caretaker carpenter cashier chaplain chef chemist chiropractor
    cleaner clerk clinician coach coder collector commander composer concierge conductor contractor
    controller cook copywriter counsel counselor courier creator curator custodian dancer dean
    dentist detective dietitian dispatcher doctor drafter draftsman driver economist editor
    electrician estimator evaluator evangelist examiner fabricator facilitator farmer finisher
    firefighter fitter florist foreman forester gardener groomer groundskeeper guard guide hacker
    handler handyman housekeeper hygienist illustrator installer interpreter investigator
    ironworker janitor journalist judge keeper laborer lawyer liaison librarian lieutenant lifeguard
    lineman lineworker locksmith machinist maker marketer mason master mechanic mentor merchandiser
    midwife millwright modeler musician nanny navigator nurse nutritionist optician optometrist
    organizer painter paraeducator paralegal paramedic paraprofessional pharmacist phlebotomist
    photographer physician physicist pilot pipefitter plasterer plumber practitioner principal
    processor producer programmer psychiatrist ranger realtor receptionist recruiter registrar
    repairer reporter reviewer rigger roofer salesperson scheduler screener secretary seller
    sergeant setter singer solicitor sonographer sourcer statistician steward storekeeper stylist
    surgeon surveyor tailor teller tester therapist trader trainer translator treasurer underwriter
    veterinarian videographer waiter waitress webmaster welder writer"""
)
ROLE_SUFFIXES = ("ologist", "ician", "ographer", "therapist")

# Roles that do the same work, for finding similar jobs. They are never merged.
RELATED_ROLES = {
    role: family[0]
    for family in map(
        str.split,
        [
            "engineer developer programmer",
            "teacher instructor educator tutor lecturer professor faculty adjunct",
            "manager director lead leader head supervisor superintendent president chief",
            "specialist coordinator associate assistant representative officer intern professional",
            "attorney lawyer counsel solicitor",
            "technician mechanic repairer",
            "adviser advisor consultant",
        ],
    )
    for role in family
}

# Removed at any position in a title, provided that a role remains.
SENIORITY_WORDS = parse_word_set(
    """senior sr snr junior jr principal staff lead associate intermediate experienced expert
    distinguished graduate grad undergraduate undergrad trainee intern internship apprentice student
    journeyman adjunct founding entry mid level i ii iii iv v vi"""
)
# Phrases in which a seniority word is the subject of the work, and is kept.
SENIORITY_EXCEPTIONS = (
    "senior care|senior living|senior services|senior center|junior high|senior high"
    "|lead generation|lead abatement|staff development|of staff|technical staff"
    "|entry (?:clerk|analyst|operator"
    "|specialist|assistant)|data entry|order entry|student (?:affairs|services|success|life|support"
    "|development|accounts|engagement|teacher)|(?:under)?graduate (?:admissions|programs?|studies)"
    "|iv (?:infusion|therap\\w+)|level design\\w*|mid market|principal investigator|expert witness"
)

ABBREVIATIONS = {
    "admin": "Administrator",
    "asst": "Assistant",
    "assoc": "Associate",
    "cna": "Nursing Assistant",
    "coord": "Coordinator",
    "dba": "Database Administrator",
    "dev": "Developer",
    "dir": "Director",
    "eng": "Engineer",
    "engr": "Engineer",
    "hr": "Human Resources",
    "hw": "Hardware",
    "internships": "Intern",
    "internship": "Intern",
    "lpn": "Licensed Practical Nurse",
    "lvn": "Licensed Vocational Nurse",
    "mfg": "Manufacturing",
    "mgr": "Manager",
    "ml": "Machine Learning",
    "ops": "Operations",
    "qa": "Quality Assurance",
    "qc": "Quality Control",
    "rep": "Representative",
    "rn": "Registered Nurse",
    "rns": "Registered Nurse",
    "sde": "Software Engineer",
    "sre": "Site Reliability Engineer",
    "svp": "Vice President",
    "sw": "Software",
    "swe": "Software Engineer",
    "vp": "Vice President",
}
SPELLINGS = {
    r"front[ -]?end": "Frontend",
    r"back[ -]?end": "Backend",
    r"full[ -]?stack": "Full Stack",
    r"cyber[ -]?security": "Cybersecurity",
    r"dev[ -]?ops": "DevOps",
    r"ml[ -]?ops": "MLOps",
    r"e-?commerce": "Ecommerce",
    r"i\.t\.?|information technology": "IT",
    r"artificial intelligence": "AI",
    r"user experience": "UX",
    r"ux ?/ ?ui|ui ?/ ?ux": "UX/UI",
    r"admin(?= ass)": "Administrative",
    r"tech(?= *(?:$|[-,(/|]|i+\b|\d))": "Technician",
    r"co-?op": "Intern",
    r"maths|mathematics(?= teacher)": "Math",
}

# Schedule, work location and contract type: never part of a job's name.
EMPLOYMENT_TERMS = (
    r"with verification|application via .*|(?:full|part)[ -]?time|per[ -]diem|prn|[fp]t|[\d.]+ ?fte"
    r"|(?:fully |full |100% )?remote(?! sensing)|hybrid(?! (?:cloud|vehicle))|on[ -]?site"
    r"|in[ -]person|work from home|wfh|home[ -]based|temporary|temp(?: to hire)?|seasonal"
    r"|freelance|permanent|contract(?:ual)?(?! *[a-z])|fixed[ -]term|volunteer(?! (?:coord|manag"
    r"|serv))|hourly|(?:un)?paid(?= intern)|(?:1st|2nd|3rd|first|second|third|day|night|mid"
    r"|evening|swing|weekend|rotating|\d+[ -]hour) ?shifts?|nights?(?! audit)|days|weekends?"
    r"|evenings?|overnight|afternoons?|mornings?|travel(?= (?:nurse|rn|regist))|(?:new"
    r"|recent)(?: college| university)? grad(?:uate)?s?|(?:early|mid)[ -]career|(?:entry|mid"
    r"|senior|all)[ -]levels?|summer(?! camp)|fall|winter|spring(?! boot)|sign[ -]?on(?: bonus)?"
    r"|bonus|urgent(?:ly)?(?! care)|(?:now |immediate )?hiring(?! manager)|needed|wanted|(?:per"
    r"|an|a) (?:hour|week|year)|positions?|openings?|opportunit(?:y|ies)|jobs?(?! coach"
    r"| developer)|pool|cohort|school year|no experience\b.*|january|february|march|april|june"
    r"|july|august|september|october|november|december|[mfwdhx](?:/[mfwdhx]){1,3}|all genders"
    r"|residency(?: program)?"
)

LOCATIONS = """Alabama, Alaska,
    Arizona, Arkansas, California, Colorado, Connecticut, Delaware, Florida,
    Georgia, Hawaii, Idaho, Illinois, Indiana, Iowa, Kansas, Kentucky, Louisiana, Maine, Maryland,
    Massachusetts, Michigan, Minnesota, Mississippi, Missouri, Montana, Nebraska, Nevada,
    New Hampshire, New Jersey, New Mexico, New York, North Carolina, North Dakota, Ohio, Oklahoma,
    Oregon, Pennsylvania, Rhode Island, South Carolina, South Dakota, Tennessee, Texas, Utah,
    Vermont, Virginia, Washington, West Virginia, Wisconsin, Wyoming, Ontario, Quebec, Alberta,
    British Columbia, United States, USA, U S, US, UK, EU, UAE, United Kingdom, Canada, Mexico,
    Brazil, Argentina, Chile, Colombia, Ireland, England, France, Germany, Spain, Italy, Portugal,
    Poland, Netherlands, Belgium, Sweden, Norway, Denmark, Finland, Switzerland, Austria, Romania,
    Israel, India, China, Japan, Korea, Taiwan, Singapore, Philippines, Indonesia, Malaysia,
    Thailand, Vietnam, Australia, New Zealand, Egypt, Nigeria, Kenya, South Africa, Saudi Arabia,
    North America, Latin America, Americas, Europe, Asia, Africa, Middle East, Nordics, EMEA, APAC,
    APJ, LATAM, ANZ, DACH, AMER, MENA, Midwest, Northeast, Southeast, Northwest, Southwest, East,
    West, North, South, East Coast, West Coast, Bay Area, Global, Regional, Multiple Locations,
    NYC, Los Angeles, San Francisco, San Diego, San Jose, San Antonio, Chicago, Houston, Dallas,
    Austin, Phoenix, Philadelphia, Boston, Seattle, Denver, Atlanta, Miami, Detroit, Portland,
    Minneapolis, Pittsburgh, Baltimore, Charlotte, Nashville, Orlando, Tampa, Las Vegas, Toronto,
    Vancouver, Montreal, London, Dublin, Paris, Berlin, Munich, Amsterdam, Madrid, Warsaw, Zurich,
    Dubai, Bangalore, Bengaluru, Mumbai, Delhi, Hyderabad, Tokyo, Seoul, Shanghai, Beijing,
    Hong Kong, Manila, Sydney, Melbourne, Sao Paulo"""
STATE_CODES = parse_word_set(
    """AL AK AZ AR CA CO CT DC DE FL GA HI IA ID IL IN KS KY LA MA MD ME MI MN MO MS MT NC ND NE NH
    NJ NM NV NY OH OK OR PA RI SC SD TN TX UT VA VT WA WI WV WY"""
)
