field: Hospitality, recreation and personal services
origin: model-written
careers:
- name: Chef
  aliases: [head cook, executive chef, sous chef, chef de cuisine, personal chef, private chef, kitchen manager, chef de partie]
  description: Creates menus and leads the cooks of a kitchen.
  soc: ["35-1011", "35-2013"]
  cip: ["12.0503", "12.0500"]
  study_fields: [Culinary Arts]
  education: associate
  interests: ERA
  keywords: [cooking, food, restaurants, kitchen, culinary, culinary school, food truck]
  core: [Cooking techniques, Food safety, Stocks and sauces, Garde manger, International cuisine, Baking, Menu planning, Food cost control, Butchery, Restaurant cooking, Kitchen management, Food purchasing, Culinary nutrition, Culinary mathematics, Dining room service, Catering]
- name: Cook
  aliases: [line cook, prep cook, restaurant cook, cafeteria cook, short order cook, food preparation worker]
  description: Prepares food in a restaurant, school or hospital kitchen.
  soc: ["35-2014", "35-2012", "35-2015", "35-2021"]
  cip: ["12.0500", "12.0505", "12.0503"]
  study_fields: [Culinary Arts]
  education: high-school
  interests: RC
  keywords: [cooking, food, kitchen]
  core: [Cooking techniques, Food safety, Knife skills, Stocks and sauces, Restaurant cooking, Institutional food service, Garde manger, Baking, Culinary mathematics, Culinary nutrition]
- name: Baker and Pastry Chef
  aliases: [baker, pastry chef, pastry cook, cake decorator, chocolatier, bakery manager]
  description: Makes breads, cakes, pastries and desserts.
  soc: ["51-3011", "35-1011"]
  cip: ["12.0501"]
  study_fields: [Baking and Pastry Arts, Culinary Arts]
  education: certificate
  interests: RAC
  keywords: [baking, cakes, bread, desserts, bakery, decorate cakes, cookies]
  core: [Baking, Pastry arts, Bread making, Cake decorating, Chocolate and confectionery, Plated desserts, Food safety, Culinary mathematics, Food cost control, Cooking techniques, Culinary nutrition, Food purchasing]
- name: Restaurant Manager
  aliases: [food service manager, food and beverage manager, catering manager, restaurant general manager, food service director, food service supervisor, restaurant owner]
  description: Runs a restaurant's staff, service and costs.
  soc: ["11-9051", "35-1012"]
  cip: ["52.0905", "12.0504", "52.0901"]
  study_fields: [Restaurant Management, Hospitality Management, Culinary Management]
  education: associate
  interests: ECS
  keywords: [restaurants, food, leading a team, open a restaurant, coffee shop]
  core: [Restaurant management, Food cost control, Food safety, Menu planning, Beverage management, Food purchasing, Dining room service, Hospitality supervision, Hospitality law, Hospitality marketing, Hospitality accounting, Cooking techniques, Catering, Hospitality industry]
- name: Bartender
  aliases: [mixologist, sommelier, bar manager, wine steward]
  description: Mixes and serves drinks and advises guests on them.
  soc: ["35-3011"]
  cip: ["12.0502", "12.0510"]
  study_fields: [Bartending, Hospitality Management]
  education: high-school
  interests: ECR
  keywords: [cocktails, wine, bars, nightlife]
  core: [Bartending, Responsible alcohol service, Beverage management, Wine service, Dining room service, Food safety, Customer service]
- name: Restaurant Server
  aliases: [waiter, waitress, food server, barista, banquet server, restaurant host]
  description: Takes orders and serves food and drinks to guests.
  soc: ["35-3031", "35-3023.01", "35-3041", "35-9031"]
  cip: ["12.0507"]
  study_fields: [Hospitality Management, Culinary Arts]
  education: high-school
  interests: SEC
  keywords: [restaurants, tips, coffee]
  core: [Dining room service, Customer service, Food safety, Responsible alcohol service, Wine service, Hospitality industry]
- name: Hotel Manager
  aliases: [lodging manager, hotel general manager, resort manager, front office manager, hospitality manager, guest services manager, housekeeping manager, hotel revenue manager, casino manager]
  description: Runs a hotel or resort and looks after its guests, staff and revenue.
  soc: ["11-9081", "11-9071"]
  cip: ["52.0904", "52.0901", "52.0906"]
  study_fields: [Hospitality Management, Hotel Management]
  education: bachelor
  interests: ECS
  keywords: [hotels, resorts, travel, guests, hospitality, run a hotel]
  core: [Hotel operations, Hotel front office, Hotel revenue management, Hospitality industry, Hospitality marketing, Hospitality accounting, Hospitality law, Hospitality supervision, Restaurant management, Housekeeping, Guest services, Food cost control, Facilities management, Conference planning, Tourism, Strategic management, Financial accounting, Microeconomics]
- name: Hotel Front Desk Agent
  aliases: [hotel desk clerk, guest service agent, front desk agent, concierge, night auditor, reservations agent]
  description: Checks guests in and out and helps with their stay.
  soc: ["43-4081", "39-6012", "43-4181"]
  cip: ["52.0904", "52.0901"]
  study_fields: [Hospitality Management, Hotel Management]
  education: high-school
  interests: CSE
  keywords: [hotels, guests, travel]
  core: [Hotel front office, Guest services, Hospitality industry, Hotel operations, Tourism, Business communication, Office software]
- name: Event Planner
  aliases: [meeting planner, event coordinator, event manager, wedding planner, conference planner, convention planner, event producer, event specialist]
  description: Organizes conferences, weddings and other events from budget to cleanup.
  soc: ["13-1121"]
  cip: ["52.0907", "52.0901"]
  study_fields: [Event Management, Hospitality Management]
  education: bachelor
  interests: ECS
  keywords: [weddings, parties, conferences, festivals, plan parties, plan weddings, plan events]
  core: [Event planning, Conference planning, Event production, Catering, Event marketing, Venue management, Wedding planning, Hospitality law, Hospitality industry, Hospitality marketing, Project management, Hospitality accounting, Guest services, Negotiation, Tourism, Public relations]
- name: Travel Agent
  aliases: [travel advisor, travel consultant, travel counselor, corporate travel agent]
  description: Plans and books trips for travelers.
  soc: ["41-3041"]
  cip: ["52.0903", "52.1905"]
  study_fields: [Travel and Tourism, Hospitality Management]
  education: certificate
  interests: ECS
  keywords: [travel, vacations, cruises, tourism, travel the world]
  core: [Travel planning, Tourism, Destination geography, Reservation systems, Professional selling, Customer service, Hospitality marketing, Hospitality industry, Business communication]
- name: Tour Guide
  aliases: [travel guide, tour director, tour manager, tour escort]
  description: Leads visitors through places and explains what they see.
  soc: ["39-7011", "39-7012"]
  cip: ["52.0903", "52.1906"]
  study_fields: [Travel and Tourism, Recreation]
  education: high-school
  interests: SEA
  keywords: [travel, sightseeing, history]
  core: [Tour guiding, Tourism, Heritage interpretation, Public speaking, Destination geography, Customer service, Intercultural communication, First aid]
- name: Parks and Recreation Manager
  aliases: [recreation manager, recreation director, recreation supervisor, recreation coordinator, recreation worker, recreation leader, camp director, park manager, entertainment and recreation manager, aquatics director]
  description: Plans and runs the programs and facilities where people spend their free time.
  soc: ["11-9072", "39-9032"]
  cip: ["31.0301", "31.0101"]
  study_fields: [Recreation Management, Parks and Recreation, Recreation Administration]
  education: bachelor
  interests: ESR
  keywords: [parks, camps, community, activities]
  core: [Recreation programming, Recreation administration, Leisure studies, Recreation leadership, Recreation facility management, Inclusive recreation, Park management, Recreation law, Program evaluation, Outdoor recreation, Event planning, Commercial recreation, Tourism, Public budgeting, Services marketing, Statistics]
- name: Outdoor Guide
  aliases: [wilderness guide, adventure guide, outdoor instructor, river guide, camp counselor]
  description: Leads and teaches groups on trips in the outdoors.
  soc: ["39-9032", "39-7011"]
  cip: ["31.0601", "31.0101"]
  study_fields: [Outdoor Recreation, Outdoor Leadership, Adventure Education]
  education: certificate
  interests: SRE
  keywords: [hiking, camping, climbing, outdoors]
  core: [Outdoor leadership, Outdoor recreation, First aid, Map reading, Heritage interpretation, Recreation programming, Recreation leadership, Camp programming, Recreation law, Environmental science, Park management, Leisure studies]
- name: Sport Manager
  aliases: [athletic director, sports administrator, sports operations manager, sports marketing manager, team operations manager, sports facility manager]
  description: Runs the business side of a team, league or athletic program.
  soc: ["11-9072"]
  cip: ["31.0504"]
  study_fields: [Sport Management, Sports Administration]
  education: bachelor
  interests: ESC
  keywords: [sports, teams, athletics, stadiums, sports management, sports business, nfl, nba, esports]
  core: [Sport industry, Sports marketing, Sport finance, Sport law, Sport facility management, Sport governance, Sociology of sport, Sport communication, Sport ethics, Event planning, Sports analytics, Professional selling, Management principles, Financial accounting, Microeconomics, Marketing principles]
- name: Fitness and Wellness Coordinator
  aliases: [fitness coordinator, fitness director, fitness manager, wellness program manager, gym manager]
  description: Runs fitness and wellness programs for a gym, employer or community.
  soc: ["11-9179.01"]
  cip: ["31.0504", "51.0001", "31.0505"]
  study_fields: [Health and Wellness, Kinesiology, Exercise Science]
  education: bachelor
  interests: ESR
  keywords: [fitness, gyms, health, wellness]
  core: [Health promotion, Exercise physiology, Recreation facility management, Nutrition, Exercise prescription, Program evaluation, Health psychology, Stress management, Recreation programming, People management, Services marketing, Anatomy, Physiology, First aid]
- name: Resident Advisor
  aliases: [residential advisor, resident assistant, dorm supervisor, house parent]
  description: Supports the people who live in a dormitory or group home.
  soc: ["39-9041"]
  cip: ["13.1102", "44.0000"]
  study_fields: [Student Affairs, Human Services, Psychology]
  education: high-school
  interests: SEC
  keywords: [dorms, college life, students]
  core: [Student affairs, Counseling skills, Conflict resolution, Crisis intervention, Interpersonal communication, Organizational leadership, Intercultural communication, First aid]
- name: Cosmetologist
  aliases: [hairstylist, hair stylist, hairdresser, beautician, hair colorist, salon stylist]
  description: Cuts, colors and styles hair and gives basic skin and nail care.
  soc: ["39-5012"]
  cip: ["12.0401", "12.0407"]
  study_fields: [Cosmetology]
  education: certificate
  license: cosmetology license
  interests: AER
  keywords: [hair, beauty, salon, beauty school, hairstyles, color hair]
  core: [Cosmetology theory, Haircutting, Hair coloring, Hairstyling, Chemical texture services, Salon sanitation, Hair and scalp care, Salon practicum, Facial treatments, Nail care, Salon management, Cosmetology law]
- name: Barber
  aliases: [master barber, barber stylist, barber apprentice, men's hairstylist]
  description: Cuts hair and shaves and trims beards.
  soc: ["39-5011"]
  cip: ["12.0402"]
  study_fields: [Barbering, Cosmetology]
  education: certificate
  license: barber license
  interests: REC
  keywords: [hair, fades, beards, barbershop, cut hair, haircuts]
  core: [Haircutting, Shaving and facial hair design, Barbering theory, Salon sanitation, Hair and scalp care, Hairstyling, Chemical texture services, Hair coloring, Salon practicum, Salon management, Cosmetology law]
- name: Esthetician
  aliases: [aesthetician, skincare specialist, skin care specialist, facialist, lash technician, waxing specialist]
  description: Gives facials, hair removal and other skin treatments.
  soc: ["39-5094"]
  cip: ["12.0409", "12.0408", "12.0414"]
  study_fields: [Esthetics, Cosmetology]
  education: certificate
  license: state esthetician license
  interests: ERS
  keywords: [skin care, facials, spa, beauty, lashes, waxing, skincare]
  core: [Facial treatments, Skin analysis, Hair removal, Salon sanitation, Makeup artistry, Spa services, Salon practicum, Salon management, Cosmetology law]
- name: Nail Technician
  aliases: [manicurist, pedicurist, nail artist, nail tech]
  description: Cares for and decorates fingernails and toenails.
  soc: ["39-5092"]
  cip: ["12.0410"]
  study_fields: [Nail Technology, Cosmetology]
  education: certificate
  license: nail technician license
  interests: RAE
  keywords: [nails, manicures, beauty]
  core: [Nail care, Nail enhancements, Salon sanitation, Salon practicum, Salon management, Cosmetology law]
- name: Makeup Artist
  aliases: [theatrical makeup artist, special effects makeup artist, film makeup artist, bridal makeup artist]
  description: Designs and applies makeup for stage, screen and special occasions.
  soc: ["39-5091"]
  cip: ["12.0406", "50.0502"]
  study_fields: [Makeup Artistry, Theatre, Cosmetology]
  education: certificate
  license: cosmetology or esthetician license for salon work
  interests: AR
  keywords: [makeup, movies, beauty, special effects]
  core: [Makeup artistry, Stage makeup, Skin analysis, Hairstyling, Salon sanitation, Color theory, Costume design, Small business management]
- name: Salon and Spa Manager
  aliases: [spa manager, salon manager, spa director, salon owner, personal service supervisor]
  description: Runs the staff, bookings and sales of a salon or spa.
  soc: ["11-9179.02", "39-1022"]
  cip: ["12.0412", "52.0901"]
  study_fields: [Salon Management, Cosmetology, Hospitality Management]
  education: certificate
  interests: ECS
  keywords: [spa, salon, beauty, own business]
  core: [Salon management, Spa services, People management, Customer service, Small business management, Salon sanitation, Cosmetology law, Bookkeeping, Services marketing, Retail management]
- name: Funeral Director
  aliases: [mortician, undertaker, embalmer, funeral arranger, funeral home manager, crematory operator]
  description: Cares for the dead and arranges funerals with their families.
  soc: ["39-4031", "39-4011", "11-9171", "39-4012"]
  cip: ["12.0301", "12.0302", "12.0303"]
  study_fields: [Funeral Service, Mortuary Science]
  education: associate
  license: funeral director or embalmer license
  interests: ESC
  keywords: [funerals, death, grief, families, funeral home, dead bodies]
  core: [Embalming procedures, Funeral direction, Restorative art, Funeral service law, Funeral home management, Grief counseling, Funeral merchandising, Funeral history and customs, Embalming chemistry, Cremation, Anatomy, Pathology, Microbiology, Financial accounting, Business law]
