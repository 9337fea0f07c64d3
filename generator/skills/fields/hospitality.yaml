field: Hospitality, culinary arts and personal services
origin: model-written
skills:
- name: Hospitality management
  description: Running businesses that host and feed guests.
  aliases: [hospitality operations, hospitality experience]
  in_context: [hospitality]
  roles: [hospitality manager]
- name: Hotel operations
  description: Running the departments of a hotel.
  aliases: [hotel management, lodging operations, lodging management, resort management, rooms division]
  roles: [hotel manager, lodging manager]
  broader: [Hospitality management]
  requires: [Hospitality management]
- name: Hotel front office
  description: Handling reservations, arrivals and departures.
  aliases: [hotel reservations, guest check-in, room reservations, hotel front desk, front office operations, front office management]
  roles: [front desk agent, night auditor]
  broader: [Hotel operations]
- name: Guest services
  description: Making guests welcome and meeting their requests.
  aliases: [guest relations, guest experience, guest satisfaction]
  roles: [concierge, guest service agent]
  broader: [Hospitality management]
- name: Hotel revenue management
  description: Pricing rooms to match demand.
  aliases: [RevPAR, hospitality revenue management]
  in_context: [revenue management, yield management]
  broader: [Hotel operations]
  requires: [Hotel operations]
- name: Housekeeping
  description: Cleaning and preparing rooms for guests.
  aliases: [housekeeping operations, cleaning guest rooms, housekeeping management, room cleaning]
  in_context: [Housekeeping]
  roles: [housekeeper, room attendant, maid, housekeeping cleaner]
  broader: [Hotel operations]
- name: Laundry operations
  description: Washing and finishing linens and clothes.
  aliases: [dry cleaning, commercial laundry, laundry equipment]
  roles: [laundry attendant]
  broader: [Housekeeping]
- name: Casino operations
  description: Running gaming floors and their games.
  aliases: [casino management, table games, gaming operations]
  roles: [casino dealer]
  broader: [Hospitality management]
- name: Restaurant management
  description: Running a restaurant's staff, service and costs.
  aliases: [restaurant operations, food service management, foodservice management, food and beverage management, food and beverage operations, foodservice operations, food service operations]
  roles: [restaurant manager, food service manager, food and beverage manager]
  broader: [Hospitality management]
  requires: [Food service]
- name: Food service
  description: Serving meals and drinks to customers.
  aliases: [foodservice, fine dining, serving food, serve food, restaurant experience]
  roles: [waiter, waitress, restaurant server, food server, food service worker, banquet server]
  broader: [Hospitality management]
- name: Food cost control
  description: Costing recipes and limiting kitchen waste.
  aliases: [food costs, recipe costing, food costing, portion control, menu pricing, beverage cost, food and beverage cost control, hospitality cost control]
  broader: [Restaurant management]
  requires: [Arithmetic]
- name: Menu planning
  description: Designing menus that please and pay.
  aliases: [menu development, menu design, menu engineering]
  broader: [Restaurant management]
  requires: [Culinary arts]
- name: Catering
  description: Providing food for events.
  aliases: [catering operations, catering management, catering events]
  in_context: [Catering]
  roles: [caterer, catering manager]
  broader: [Hospitality management]
  requires: [Food service]
- name: Bartending
  description: Mixing and serving drinks responsibly.
  aliases: [mixology, bar operations, beverage service]
  in_context: [cocktails]
  roles: [bartender]
  broader: [Food service]
- name: Wine service
  description: Tasting, choosing and pairing wines.
  aliases: [wine pairing, wine tasting, wine knowledge, wine appreciation, food and wine]
  roles: [sommelier]
  broader: [Food service]
- name: Coffee preparation
  description: Brewing coffee and making espresso drinks.
  aliases: [espresso drinks, latte art, coffee brewing]
  roles: [barista]
  broader: [Food service]
- name: Culinary arts
  description: Cooking food to a professional standard.
  aliases: [culinary, cookery, professional cooking]
  roles: [chef, line cook, sous chef, executive chef]
- name: Food preparation
  description: Washing, cutting and assembling ingredients.
  aliases: [food prep, prepare food, preparing food, mise en place, meal preparation, prepare meals]
  roles: [prep cook, line cook]
  broader: [Culinary arts]
- name: Knife skills
  description: Cutting ingredients safely and evenly.
  aliases: [knife cuts, knife handling]
  broader: [Food preparation]
- name: Cooking techniques
  description: Applying dry and moist heat to food.
  aliases: [cooking methods, grilling, braising, sauteing, cooking skills, culinary fundamentals, culinary foundations, culinary techniques, basic food preparation, culinary skills]
  in_context: [cooking]
  roles: [cook]
  broader: [Culinary arts]
  requires: [Food preparation, Kitchen sanitation]
- name: Stocks and sauces
  description: Making the liquid foundations of dishes.
  aliases: [mother sauces, sauce making, soups and sauces, sauces and soups]
  broader: [Cooking techniques]
  requires: [Knife skills]
- name: Butchery
  description: Breaking down meat, poultry and fish.
  aliases: [meat cutting, meat fabrication, butchering]
  roles: [butcher, meat cutter]
  broader: [Culinary arts]
  requires: [Knife skills]
- name: Garde manger
  description: Preparing cold dishes and cured foods.
  aliases: [charcuterie, hors d'oeuvres, cold kitchen]
  broader: [Culinary arts]
  requires: [Cooking techniques]
- name: International cuisine
  description: Cooking in the world's regional traditions.
  aliases: [world cuisine, regional cuisine, French cuisine, Italian cuisine, Asian cuisine, global cuisine, American cuisine]
  broader: [Culinary arts]
  requires: [Cooking techniques]
- name: Food presentation
  description: Arranging dishes attractively on the plate.
  aliases: [plate presentation, food styling, garnishing, plating techniques]
  broader: [Culinary arts]
  requires: [Cooking techniques]
- name: Kitchen sanitation
  description: Handling food and equipment hygienically.
  aliases: [dishwashing, sanitation and safety]
  roles: [dishwasher]
  broader: [Food safety]
- name: Kitchen management
  description: Organizing a kitchen's people and production.
  aliases: [kitchen operations, back of house, commercial kitchen]
  roles: [kitchen manager, executive chef]
  broader: [Culinary arts]
  requires: [Cooking techniques]
- name: Baking
  description: Making breads, cakes and other baked goods.
  aliases: [baked goods, bakeshop, bakery production, baking fundamentals, baking principles]
  in_context: [Baking]
  roles: [baker]
  broader: [Culinary arts]
- name: Pastry arts
  description: Making fine pastries, desserts and sweets.
  aliases: [pastry, patisserie, laminated doughs]
  roles: [pastry chef]
  broader: [Baking]
  requires: [Baking]
- name: Cake decorating
  description: Icing and ornamenting cakes.
  aliases: [fondant, wedding cakes]
  roles: [cake decorator]
  broader: [Baking]
  requires: [Baking]
- name: Event planning
  description: Organizing gatherings from idea to wrap-up.
  aliases: [event coordination, event logistics, plan events, event execution, coordinate events, organize events, event operations, Cvent, event management experience, event planning and management, plan special events, special events planning, special event management, meeting and event planning]
  in_context: [event management]
  except: [security information and event management, security incident and event management]
  roles: [event planner, event coordinator, event manager]
  broader: [Project coordination]
- name: Conference planning
  description: Organizing meetings, conventions and exhibitions.
  aliases: [meeting planning, convention management, conference management, convention services]
  roles: [meeting planner]
  broader: [Event planning]
  requires: [Event planning]
- name: Wedding planning
  description: Organizing weddings for couples.
  aliases: [wedding coordination]
  roles: [wedding planner]
  broader: [Event planning]
  requires: [Event planning]
- name: Venue management
  description: Running arenas, halls and their box offices.
  aliases: [venue operations, box office, ticket operations]
  broader: [Event planning]
  requires: [Event planning]
- name: Tourism
  description: How travel is planned, sold and hosted.
  aliases: [destination management, ecotourism, travel industry, tourism management, sustainable tourism, tourism planning, tourism development]
  in_context: [Tourism]
  broader: [Hospitality management]
- name: Travel planning
  description: Building and booking trips for clients.
  aliases: [itinerary planning, airline reservations, travel agency]
  in_context: [travel booking]
  roles: [travel agent, travel consultant]
  broader: [Tourism]
- name: Tour guiding
  description: Leading visitors and explaining places.
  aliases: [guided tours, tour operations, leading tours]
  roles: [tour guide, travel guide]
  broader: [Tourism]
- name: Recreation management
  description: Running parks, leisure programs and facilities.
  aliases: [parks and recreation]
  roles: [recreation coordinator, recreation supervisor, recreation leader, recreation manager, recreation worker]
- name: Outdoor leadership
  description: Leading groups safely in the outdoors.
  aliases: [adventure education, wilderness skills, backpacking]
  roles: [outdoor guide, camp counselor]
  broader: [Recreation management]
- name: Sport management
  description: Running teams, leagues and athletic programs.
  aliases: [athletic administration, sports administration]
  roles: [athletic director]
  broader: [Recreation management]
- name: Aquatics management
  description: Running pools and their programs.
  aliases: [pool operations, aquatic programs, aquatic facilities]
  roles: [aquatics director]
  broader: [Recreation management]
- name: Cosmetology
  description: Caring for and styling hair, skin and nails.
  aliases: [beauty services, salon services]
  roles: [cosmetologist, hair stylist, hairstylist, beautician]
- name: Haircutting
  description: Cutting hair to a chosen shape.
  aliases: [hair cutting, haircuts]
  roles: [hairdresser, hair stylist, barber]
  broader: [Cosmetology]
  requires: [Salon sanitation]
- name: Hairstyling
  description: Setting, braiding and finishing hair.
  aliases: [hair styling, hair design, hair extensions, hairdressing, hair braiding]
  roles: [hairdresser]
  broader: [Cosmetology]
- name: Hair coloring
  description: Tinting and chemically treating hair.
  aliases: [haircoloring, hair color, balayage]
  broader: [Cosmetology]
  requires: [Hair and scalp care]
- name: Barbering
  description: Clipper cutting, shaving and beard care.
  roles: [barber]
  broader: [Cosmetology]
  requires: [Salon sanitation]
- name: Esthetics
  description: Cleansing and treating the skin cosmetically.
  aliases: [eyelash extensions]
  in_context: [Esthetics]
  roles: [esthetician, aesthetician, skincare specialist]
  broader: [Cosmetology]
  requires: [Salon sanitation]
- name: Nail care
  description: Shaping and decorating fingernails and toenails.
  aliases: [manicure, pedicure, nail technology, manicuring, nail art]
  roles: [nail technician, manicurist, pedicurist]
  broader: [Cosmetology]
  requires: [Salon sanitation]
- name: Makeup artistry
  description: Applying cosmetics for everyday wear and events.
  aliases: [makeup application, makeup techniques]
  roles: [makeup artist]
  broader: [Cosmetology]
- name: Salon management
  description: Running a salon or spa as a business.
  aliases: [spa management, salon operations, spa operations, salon business]
  roles: [salon manager, spa manager]
  broader: [Cosmetology]
- name: Hotel sales
  description: Selling rooms and event space to groups.
  aliases: [group sales, hospitality sales, catering sales]
  broader: [Hotel operations]
  requires: [Sales]
- name: Club management
  description: Running private, golf and leisure clubs.
  aliases: [country club management, golf operations, golf course management]
  broader: [Hospitality management]
- name: Quick-service operations
  description: Serving food fast at a counter or window.
  aliases: [drive-thru, counter service, quick service restaurant]
  roles: [crew member]
  broader: [Food service]
- name: Restaurant hosting
  description: Greeting and seating diners.
  aliases: [seating guests, seat guests, bussing tables, restaurant reservations]
  roles: [hostess, busser]
  broader: [Food service]
- name: Institutional food service
  description: Feeding schools, hospitals and other large groups.
  aliases: [quantity food production, school food service, tray line, cafeteria operations, quantity cooking]
  roles: [cafeteria worker, dietary aide]
  broader: [Food service]
- name: Food purchasing
  description: Ordering, receiving and storing kitchen supplies.
  aliases: [food inventory, food and beverage purchasing, hospitality purchasing, purchasing and product identification]
  broader: [Restaurant management]
- name: Recipe development
  description: Creating, testing and scaling recipes.
  aliases: [recipe testing, standardized recipes, recipe conversion]
  broader: [Culinary arts]
  requires: [Cooking techniques]
- name: Special diet cooking
  description: Cooking for allergies, health and belief.
  aliases: [vegetarian cooking, plant-based cooking, gluten-free baking, healthy cooking, nutritional cooking]
  broader: [Culinary arts]
  requires: [Cooking techniques]
- name: Bread making
  description: Mixing, fermenting and baking yeast doughs.
  aliases: [breadmaking, yeast breads, artisan breads, bread baking]
  in_context: [sourdough]
  roles: [baker]
  broader: [Baking]
  requires: [Baking]
- name: Chocolate and confectionery
  description: Working with chocolate and sugar.
  aliases: [confectionery, chocolate tempering, sugar work, candy making]
  roles: [chocolatier]
  broader: [Pastry arts]
  requires: [Baking]
- name: Event production
  description: Staging the technical side of live events.
  aliases: [live event production, run of show, concert production, festival management]
  roles: [event producer]
  broader: [Event planning]
  requires: [Event planning]
- name: Camp programming
  description: Planning activities for camps and youth groups.
  aliases: [camp management, camp activities, camp counseling]
  roles: [camp counselor, camp director]
  broader: [Recreation management]
- name: Park management
  description: Running parks for visitors and nature.
  aliases: [park operations, visitor services, park planning]
  broader: [Recreation management]
- name: Refereeing
  description: Refereeing games by their rules.
  aliases: [officiating, umpiring]
  roles: [referee, umpire]
  broader: [Sport management]
- name: Sailing and boating
  description: Handling small craft on the water.
  aliases: [dinghy sailing, keelboat, beginning sailing]
  in_context: [sailing]
  broader: [Outdoor leadership]
- name: Salon sanitation
  description: Disinfecting tools and stations between clients.
  aliases: [salon safety]
  broader: [Cosmetology]
- name: Hair and scalp care
  description: Washing, analyzing and treating hair.
  aliases: [scalp treatments, shampooing, trichology]
  broader: [Cosmetology]
- name: Food allergen management
  description: Keeping allergens out of the wrong dishes.
  aliases: [allergen control, food allergens, allergen awareness]
  broader: [Food safety]
- name: Responsible alcohol service
  description: Serving drink within the law.
  aliases: [alcohol service, responsible beverage service]
  broader: [Bartending]
- name: Banquet service
  description: Setting and serving large functions.
  aliases: [banquet operations, banquet event orders]
  broader: [Catering]
- name: Reservation systems
  description: Software that books rooms, tables and seats.
  kind: tool
  aliases: [Opera PMS, OpenTable, global distribution systems, reservation software]
  broader: [Hospitality management]
- name: Night audit
  description: Balancing a hotel's accounts at the end of the day.
  roles: [night auditor]
  broader: [Hotel front office]
- name: Box office operations
  description: Selling and checking tickets for events.
  aliases: [ticket sales, event ticketing]
  broader: [Venue management]
- name: Lifeguarding
  description: Watching swimmers and rescuing those in trouble.
  aliases: [water rescue, lifeguard training]
  roles: [lifeguard]
  broader: [Aquatics management]
- name: Swimming instruction
  description: Teaching people to swim.
  aliases: [swim lessons, swimming lessons, water safety instruction]
  broader: [Aquatics management]
- name: Spa services
  description: Giving body treatments in a spa.
  aliases: [spa treatments, body treatments]
  broader: [Esthetics]
- name: Hair removal
  description: Removing hair by wax, thread or light.
  aliases: [electrolysis hair removal, body waxing]
  broader: [Esthetics]
- name: Hospitality industry
  description: A survey of lodging, food service, travel and events businesses and their careers.
  aliases: [introduction to hospitality, introduction to hospitality management, hospitality and tourism industry]
  broader: [Hospitality management]
- name: Hospitality accounting
  description: Financial statements, budgets and cost analysis for hotels and restaurants.
  aliases: [hospitality financial management, hospitality finance, hotel accounting, hospitality managerial accounting]
  broader: [Hospitality management]
- name: Hospitality law
  description: The duties and liability of hotels, restaurants and event organizers toward guests and employees.
  aliases: [hotel law, hotel and restaurant law, legal issues in hospitality]
  broader: [Hospitality management]
- name: Hospitality marketing
  description: Marketing and selling hotels, restaurants and tourism destinations.
  aliases: [tourism marketing, hospitality sales and marketing, restaurant marketing, destination marketing]
  broader: [Hospitality management]
- name: Hospitality supervision
  description: Hiring, training, scheduling and leading hotel and restaurant employees.
  aliases: [hospitality human resources, hospitality leadership, supervision in the hospitality industry, food service supervision]
  broader: [Hospitality management]
- name: Beverage management
  description: Buying, pricing, controlling and serving wine, beer and spirits in a bar or restaurant.
  aliases: [bar and beverage management, beverage operations, bar management]
  broader: [Restaurant management]
- name: Dining room service
  description: Table setting, order taking and styles of table service in a restaurant's front of house.
  aliases: [table service, dining room management, dining room operations, front of house operations]
  broader: [Food service]
- name: Restaurant cooking
  description: Cooking to order at the stations of a working restaurant kitchen.
  aliases: [a la carte cooking, a la carte cookery, line cooking, restaurant production, advanced food production, advanced culinary techniques]
  broader: [Culinary arts]
  requires: [Cooking techniques]
- name: Culinary mathematics
  description: Measurement conversion, recipe scaling, yield percentage and portion cost in the kitchen.
  aliases: [culinary math, culinary calculations, baker's math, food service math]
  broader: [Culinary arts]
- name: Culinary nutrition
  description: Applying nutrients and dietary guidelines to recipes, cooking methods and menus.
  aliases: [nutrition for culinary arts, nutrition for food service, nutrition for chefs]
  broader: [Culinary arts]
- name: Plated desserts
  description: Composing restaurant desserts from custards, mousses, frozen components, sauces and garnishes.
  aliases: [restaurant desserts, advanced pastry, frozen desserts]
  broader: [Pastry arts]
  requires: [Baking]
- name: Destination geography
  description: The world's travel destinations, their attractions and how travelers reach them.
  aliases: [travel geography, tourism geography, geography of tourism, world destinations]
  broader: [Tourism]
- name: Leisure studies
  description: The history, theory and social role of leisure, play, parks and recreation.
  aliases: [foundations of recreation, recreation and leisure, leisure and society, leisure services, leisure behavior]
  broader: [Recreation management]
- name: Recreation programming
  description: Assessing needs and planning, running and evaluating recreation programs.
  aliases: [recreation program planning, leisure programming, recreation programs, recreational programs]
  broader: [Recreation management]
- name: Recreation administration
  description: Organizing, staffing and financing park and recreation agencies.
  aliases: [administration of leisure services, park and recreation administration, management of recreation services]
  broader: [Recreation management]
- name: Recreation leadership
  description: Leading games, activities and groups in recreation settings.
  aliases: [leadership in recreation, recreational leadership]
  broader: [Recreation management]
- name: Recreation facility management
  description: Planning, operating and maintaining recreation areas, fitness centers and pools.
  aliases: [recreation areas and facilities, recreation facilities management, fitness facility management]
  broader: [Recreation management]
- name: Inclusive recreation
  description: Adapting recreation services for people with disabilities and diverse communities.
  aliases: [inclusive leisure services, adaptive recreation, recreation for special populations]
  broader: [Recreation management]
- name: Recreation law
  description: Negligence, liability, waivers and risk management in parks and recreation.
  aliases: [legal aspects of recreation, risk management in recreation, legal issues in recreation]
  broader: [Recreation management]
- name: Commercial recreation
  description: Starting and running for-profit recreation, resort and attraction businesses.
  aliases: [commercial recreation and tourism, recreation entrepreneurship]
  broader: [Recreation management]
- name: Outdoor recreation
  description: Recreational use of parks, forests and waters, and the management of visitors and their impacts.
  aliases: [outdoor recreation management, wildland recreation, natural resource recreation]
  broader: [Recreation management]
- name: Heritage interpretation
  description: Explaining natural and cultural sites to visitors through talks, walks and exhibits.
  aliases: [environmental interpretation, interpretive techniques, natural and cultural interpretation]
  broader: [Recreation management]
- name: Sport industry
  description: A survey of professional, college and community sport organizations and how they are managed.
  aliases: [introduction to sport management, foundations of sport management, sport business]
  broader: [Sport management]
- name: Sport finance
  description: Revenue, budgets, salaries and stadium financing in sport organizations.
  aliases: [sport economics, economics of sport, financial management in sport]
  broader: [Sport management]
- name: Sport law
  description: Contracts, liability, labor, antitrust and Title IX as they apply to sport.
  aliases: [legal aspects of sport, legal issues in sport]
  broader: [Sport management]
- name: Sport facility management
  description: Planning and operating stadiums, arenas and the sport events held in them.
  aliases: [sport facility and event management, sport event management, sport venue management]
  broader: [Sport management]
- name: Sport governance
  description: How leagues, athletic associations and Olympic bodies make and enforce policy.
  aliases: [governance in sport, sport policy]
  broader: [Sport management]
- name: Sport communication
  description: Media relations, publicity and broadcasting for teams and athletes.
  aliases: [sport public relations, sport media relations]
  broader: [Sport management]
- name: Sport ethics
  description: Fair play, doping, violence and moral decisions in sport.
  aliases: [ethics in sport, ethical issues in sport]
  broader: [Sport management]
- name: Cosmetology theory
  description: The anatomy, chemistry, electricity and disorders of hair, skin and nails behind salon services.
  aliases: [cosmetology fundamentals, fundamentals of cosmetology, cosmetology science, salon sciences]
  broader: [Cosmetology]
- name: Cosmetology law
  description: State board rules and license exam preparation for cosmetologists, barbers and estheticians.
  aliases: [cosmetology laws and rules, barber law, cosmetology state board preparation]
  broader: [Cosmetology]
- name: Salon practicum
  description: Supervised hair, skin and nail services on clients in a school salon or clinic.
  aliases: [cosmetology practicum, cosmetology clinic, salon practice, barbering practicum, esthetics practicum]
  broader: [Cosmetology]
  requires: [Salon sanitation]
- name: Chemical texture services
  description: Permanent waving, chemical relaxing and curl reforming of hair.
  aliases: [permanent waving, hair relaxing, chemical texturizing, chemical reformation]
  broader: [Cosmetology]
- name: Barbering theory
  description: The implements, history and hair and skin science of barbering.
  aliases: [barbering fundamentals, fundamentals of barbering, barber science]
  broader: [Barbering]
- name: Shaving and facial hair design
  description: Straight razor shaving and the shaping of beards and mustaches.
  aliases: [razor shaving, beard trimming, facial hair design]
  broader: [Barbering]
- name: Facial treatments
  description: Cleansing, exfoliation, massage, masks and machines in a professional facial.
  aliases: [basic facials, skin care treatments, skincare treatments, microdermabrasion, chemical peels]
  in_context: [facials]
  broader: [Esthetics]
- name: Skin analysis
  description: Recognizing skin types, structure and disorders and choosing products for a client.
  aliases: [skin sciences, esthetics theory, skin histology]
  broader: [Esthetics]
- name: Nail enhancements
  description: Applying and maintaining acrylic and gel nails, tips and wraps.
  aliases: [artificial nails, acrylic nails, gel nails, nail extensions]
  broader: [Nail care]
- name: Embalming procedures
  description: "Embalming theory and practice: case analysis, arterial injection, drainage and cavity treatment."
  aliases: [embalming, embalming theory, embalming laboratory, clinical embalming, embalming techniques]
  broader: [Mortuary science]
  requires: [Anatomy]
- name: Embalming chemistry
  description: The chemistry of decomposition, preservation and embalming fluids.
  aliases: [thanatochemistry, funeral service chemistry, mortuary chemistry]
  broader: [Mortuary science]
- name: Restorative art
  description: Restoring a natural appearance to the dead with facial modeling, wax and cosmetics.
  aliases: [mortuary cosmetology]
  broader: [Mortuary science]
- name: Funeral direction
  description: Funeral directing from the first call through the arrangement conference to the service.
  aliases: [funeral directing, funeral arranging, funeral service practicum, funeral service procedures]
  broader: [Mortuary science]
- name: Funeral service law
  description: The law and ethics of custody and disposition of the dead, including the FTC Funeral Rule.
  aliases: [mortuary law, funeral law, mortuary jurisprudence]
  broader: [Mortuary science]
- name: Funeral home management
  description: Running a funeral home's staff, facilities, records and finances.
  aliases: [funeral service management, mortuary management, mortuary administration]
  broader: [Mortuary science]
- name: Funeral merchandising
  description: The construction, pricing and presentation of caskets, vaults and urns.
  aliases: [funeral service merchandising, mortuary merchandising]
  broader: [Mortuary science]
- name: Funeral history and customs
  description: The history of funeral service and the rites of religions and cultures.
  aliases: [history of funeral service, funeral customs, sociology of funeral service]
  broader: [Mortuary science]
- name: Cremation
  description: Authorization, identification and safe operation of a crematory.
  aliases: [crematory operations]
  broader: [Mortuary science]
