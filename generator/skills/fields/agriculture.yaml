field: Agriculture and food
origin: model-written
skills:
- name: Agriculture
  description: Raising crops and animals for food and fiber.
  aliases: [agricultural science, agricultural production, agricultural systems, agricultural practices]
  in_context: [farming]
  roles: [farmer, agriculturist, farmworker]
- name: Agronomy
  description: The science of growing field crops.
  aliases: [crop science, crop production, crop management, cropping systems, agronomic, field crops, field crop production]
  roles: [agronomist, crop advisor, plant scientist, agricultural technician]
  broader: [Agriculture]
  requires: [Botany, Soil science]
- name: Soil science
  description: How soils form, behave and support plants.
  aliases: [soil health, soil management, soil classification]
  in_context: [soils]
  roles: [soil scientist]
  broader: [Agriculture]
  requires: [Chemistry]
- name: Soil fertility
  description: Supplying the nutrients that crops need.
  aliases: [fertilizers, plant nutrition, nutrient management, soil amendments]
  broader: [Soil science]
  requires: [Soil science]
- name: Plant breeding
  description: Developing better crop varieties.
  aliases: [crop improvement, plant genetics, crop breeding]
  roles: [plant breeder]
  broader: [Agronomy]
  requires: [Genetics, Botany]
- name: Plant pathology
  description: Diagnosing and controlling plant diseases.
  aliases: [plant diseases, crop diseases, plant pathogens]
  broader: [Agronomy]
  requires: [Botany, Microbiology]
- name: Pest management
  description: Controlling insects, weeds and other pests.
  aliases: [integrated pest management, pest control, crop protection]
  roles: [pest control technician, exterminator]
  broader: [Agriculture]
- name: Pesticide application
  description: Mixing and applying pest chemicals safely and legally.
  aliases: [herbicides, insecticides]
  in_context: [pesticides]
  roles: [pesticide applicator]
  broader: [Pest management]
- name: Irrigation
  description: Delivering water to crops and landscapes.
  aliases: [irrigation systems, drip irrigation, lawn sprinklers, irrigation management, irrigation design, irrigation water management]
  roles: [irrigation technician, irrigation specialist]
  broader: [Agriculture]
- name: Sustainable agriculture
  description: Farming that preserves soil, water and communities.
  aliases: [agroecology, regenerative agriculture, permaculture]
  broader: [Agriculture]
- name: Precision agriculture
  description: Using sensors and maps to manage fields.
  aliases: [precision farming, digital agriculture, agricultural technology, smart farming]
  broader: [Agriculture]
  requires: [Agronomy]
- name: Agricultural machinery
  description: Operating and maintaining farm equipment.
  aliases: [farm equipment, farm machinery, agricultural equipment, farm power, tractors and machinery, agricultural power and machinery]
  roles: [agricultural engineer]
  broader: [Agriculture]
- name: Agribusiness
  description: Managing farms and agricultural firms.
  aliases: [agricultural business, agribusiness management, agricultural business management]
  roles: [farm manager]
  broader: [Agriculture]
  requires: [Economics]
- name: Agricultural extension
  description: Bringing research to farmers and communities.
  aliases: [cooperative extension, extension education]
  roles: [extension agent]
  broader: [Agriculture]
- name: Horticulture
  description: Growing fruit, vegetables and ornamental plants.
  aliases: [horticultural, ornamental plants, plant care, environmental horticulture, ornamental horticulture, horticultural science]
  in_context: [gardening]
  roles: [horticulturist, gardener]
  broader: [Agriculture]
- name: Plant identification
  description: Recognizing plants and knowing their uses.
  aliases: [plant materials, plant taxonomy, native plants, landscape plants, herbaceous plants]
  broader: [Horticulture]
- name: Plant propagation
  description: Raising new plants from seeds and cuttings.
  in_context: [grafting]
  broader: [Horticulture]
  requires: [Botany]
- name: Greenhouse production
  description: Growing plants under controlled conditions.
  aliases: [greenhouse management, controlled environment agriculture, greenhouse operations]
  roles: [greenhouse grower]
  broader: [Horticulture]
  requires: [Horticulture]
- name: Landscape maintenance
  description: Installing and caring for lawns, beds and grounds.
  aliases: [grounds maintenance, groundskeeping, lawn care, mowing, park maintenance, weeding]
  in_context: [landscaping]
  roles: [groundskeeper, landscaper, gardener caretaker]
  broader: [Horticulture]
- name: Turfgrass management
  description: Maintaining grass for sports fields and parks.
  aliases: [turfgrass, turf management, golf course maintenance, turf maintenance]
  roles: [greenskeeper]
  broader: [Horticulture]
  requires: [Soil science]
- name: Arboriculture
  description: Planting, pruning and removing trees.
  aliases: [tree care, tree trimming, urban forestry, tree removal, tree maintenance, line clearance tree trimming]
  roles: [arborist, tree surgeon, tree trimmer]
  broader: [Horticulture]
  requires: [Plant identification]
- name: Floral design
  description: Arranging flowers for sale and events.
  aliases: [floristry, flower arranging, floral arrangements]
  roles: [florist, floral designer]
  broader: [Horticulture]
- name: Viticulture
  description: Growing grapes for wine.
  aliases: [vineyard management, grape growing, grapevines]
  roles: [viticulturist]
  broader: [Horticulture]
  requires: [Botany]
- name: Forestry
  description: Managing forests for timber, wildlife and water.
  aliases: [forest science]
  roles: [forester, conservation technician, conservation worker]
  broader: [Agriculture]
  requires: [Ecology]
- name: Wildlife management
  description: Maintaining wild animal populations and habitats.
  aliases: [wildlife conservation, wildlife ecology, wildlife biology, habitat management, wildlife habitat]
  roles: [wildlife biologist, game warden]
  broader: [Agriculture]
  requires: [Ecology]
- name: Range management
  description: Caring for grazing land.
  aliases: [rangeland, grazing management, pasture management]
  roles: [range manager]
  broader: [Agriculture]
  requires: [Ecology]
- name: Fisheries and aquaculture
  description: Managing wild fish stocks and farming aquatic species.
  aliases: [aquaculture, fisheries, fish farming, fish hatchery]
  roles: [fisheries biologist, aquarist]
  broader: [Agriculture]
  requires: [Biology]
- name: Animal science
  description: The biology and management of domestic animals.
  aliases: [animal agriculture, animal production, domestic animals]
  roles: [animal scientist]
  broader: [Agriculture]
- name: Animal care
  description: Feeding, housing and handling animals.
  aliases: [animal husbandry, animal handling, animal restraint, care of animals]
  roles: [animal keeper, zookeeper, animal care technician, animal caretaker, pet groomer]
  broader: [Animal science]
- name: Animal training
  description: Shaping the behavior of pets and captive animals.
  aliases: [dog training, obedience training, horse training]
  roles: [dog trainer, animal trainer]
  broader: [Animal care]
  requires: [Animal behavior]
- name: Animal control
  description: Capturing strays and enforcing animal laws.
  aliases: [animal shelter, animal cruelty, animal regulation]
  roles: [animal control officer]
  broader: [Animal care]
- name: Animal nutrition
  description: Formulating feed to meet animals' needs.
  aliases: [feeds and feeding, ruminant nutrition, feed formulation, ration formulation, livestock nutrition, livestock feeding]
  broader: [Animal science]
  requires: [Animal science, Chemistry]
- name: Animal breeding
  description: Managing reproduction and genetics in livestock.
  aliases: [animal genetics]
  roles: [animal breeder]
  broader: [Animal science]
  requires: [Animal science, Genetics]
- name: Livestock production
  description: Raising cattle, pigs, sheep and poultry.
  aliases: [livestock, herd management]
  roles: [rancher]
  broader: [Animal science]
  requires: [Animal science]
- name: Equine science
  description: The care and management of horses.
  aliases: [horse management, horse care, equine]
  broader: [Animal science]
- name: Veterinary medicine
  description: Diagnosing and treating disease in animals.
  aliases: [veterinary, veterinary science, veterinary care]
  roles: [veterinarian]
  broader: [Animal science]
  requires: [Animal physiology, Microbiology]
- name: Veterinary nursing
  description: Assisting with animals' treatment, tests and surgery.
  aliases: [veterinary technology, veterinary assisting, animal nursing]
  roles: [veterinary technician, veterinary assistant, vet tech]
  broader: [Veterinary medicine]
  requires: [Animal care, Biology]
- name: Food science
  description: The chemistry, biology and making of food.
  aliases: [food technology]
  roles: [food scientist, food technologist]
  broader: [Agriculture]
  requires: [Chemistry, Biology]
- name: Food microbiology
  description: Microbes that spoil, ferment or contaminate food.
  aliases: [foodborne pathogens, food spoilage]
  broader: [Food science]
  requires: [Microbiology]
- name: Food processing
  description: Turning raw produce into safe, lasting foods.
  aliases: [food manufacturing, unit operations in food processing]
  broader: [Food science]
  requires: [Food science]
- name: Food product development
  description: Creating new foods and testing how they taste.
  aliases: [food formulation]
  broader: [Food science]
  requires: [Food science]
- name: Brewing and winemaking
  description: Making beer and wine by fermentation.
  roles: [brewer, winemaker]
  broader: [Food science]
  requires: [Chemistry]
- name: Crop physiology
  description: How crops grow and produce yield.
  aliases: [crop growth, crop yield, plant stress]
  broader: [Agronomy]
  requires: [Plant physiology]
- name: Forage production
  description: Growing pasture, hay and silage.
  aliases: [forage crops, silage, hay production]
  in_context: [forages]
  broader: [Agronomy]
  requires: [Agronomy]
- name: Seed science
  description: Producing, testing and storing seed.
  aliases: [seed production, seed technology, seed germination, seed testing]
  broader: [Agronomy]
  requires: [Botany]
- name: Weed science
  description: Identifying and controlling unwanted plants.
  aliases: [weed control, weed management, weed identification, weed abatement]
  broader: [Pest management]
  requires: [Botany]
- name: Biological pest control
  description: Using natural enemies against pests.
  aliases: [biological control, biocontrol, beneficial insects]
  broader: [Pest management]
  requires: [Entomology]
- name: Structural pest control
  description: Removing termites, rodents and insects from buildings.
  aliases: [termites, rodent control, fumigation]
  roles: [exterminator, pest control technician]
  broader: [Pest management]
- name: Soil conservation
  description: Protecting land from erosion and degradation.
  aliases: [cover crops, conservation tillage, soil erosion, crop rotation, soil and water conservation]
  roles: [soil conservationist]
  broader: [Soil science]
  requires: [Soil science]
- name: Soil biology
  description: The living things in soil and their work.
  aliases: [soil microbiology, soil ecology, soil organic matter, rhizosphere]
  broader: [Soil science]
  requires: [Soil science, Biology]
- name: Soil survey
  description: Describing, classifying and mapping soils.
  aliases: [pedology, soil morphology, soil genesis, soil taxonomy]
  broader: [Soil science]
  requires: [Soil science]
- name: Composting
  description: Turning organic waste into soil improver.
  aliases: [compost, vermicomposting, mulching]
  broader: [Sustainable agriculture]
- name: Organic farming
  description: Growing food without synthetic chemicals.
  aliases: [organic agriculture, organic crop production, organic gardening]
  broader: [Sustainable agriculture]
- name: Urban agriculture
  description: Growing food in cities.
  aliases: [urban farming, community gardens, urban food production]
  broader: [Sustainable agriculture]
- name: Food systems
  description: How food travels from farm to table.
  aliases: [food sovereignty, food supply chains]
  in_context: [local food]
  broader: [Agriculture]
- name: Agricultural economics
  description: The markets, prices and policies of farming.
  aliases: [agricultural trade, economics of agriculture, agribusiness economics, food and agricultural economics]
  roles: [agricultural economist]
  broader: [Agribusiness]
  requires: [Microeconomics]
- name: Vegetable production
  description: Growing vegetables for market.
  aliases: [vegetable crops, olericulture, vegetable gardening, market gardening]
  broader: [Horticulture]
  requires: [Horticulture]
- name: Fruit production
  description: Growing tree fruit, nuts and berries.
  aliases: [pomology, orchard management, fruit crops, tree fruit]
  broader: [Horticulture]
  requires: [Horticulture]
- name: Nursery production
  description: Growing trees, shrubs and flowers for sale.
  aliases: [nursery management, floriculture, nursery crops, nursery stock, bedding plants]
  broader: [Horticulture]
  requires: [Plant propagation]
- name: Hydroponics
  description: Growing plants without soil.
  aliases: [hydroponic, vertical farming, aquaponics, soilless]
  broader: [Greenhouse production]
  requires: [Horticulture]
- name: Pruning
  description: Cutting plants to guide healthy growth.
  aliases: [tree pruning, pruning shrubs, hedge trimming, pruning trees]
  in_context: [Pruning]
  broader: [Horticulture]
- name: Landscape construction
  description: Building paths, walls and planting beds.
  aliases: [hardscape, hardscaping, landscape installation, sod installation]
  roles: [landscape contractor]
  broader: [Horticulture]
  requires: [Hand and power tools]
- name: Grounds equipment operation
  description: Using mowers, chainsaws and trimmers safely.
  aliases: [lawn mowers, wood chippers, power mowers, string trimmers]
  broader: [Landscape maintenance]
- name: Postharvest handling
  description: Keeping produce and grain sound after harvest.
  aliases: [postharvest, post-harvest, grain storage, grain drying]
  broader: [Agriculture]
  requires: [Botany]
- name: Silviculture
  description: Establishing and tending forest stands.
  aliases: [reforestation, forest regeneration, stand management]
  broader: [Forestry]
  requires: [Forest ecology]
- name: Forest ecology
  description: How forests grow and respond to disturbance.
  aliases: [forest ecosystems, forest dynamics]
  broader: [Forestry]
  requires: [Ecology]
- name: Forest measurement
  description: Estimating the volume and growth of timber.
  aliases: [forest inventory, timber cruising, forest mensuration, forest biometrics]
  broader: [Forestry]
  requires: [Trigonometry]
- name: Aquarium husbandry
  description: Keeping aquatic animals healthy on display.
  aliases: [aquarium maintenance, aquarium systems, aquatic animal care]
  roles: [aquarist]
  broader: [Animal care]
- name: Zoo animal management
  description: Keeping and breeding wild animals in captivity.
  aliases: [exotic animals, zoo animals, captive breeding, animal enrichment, wildlife rehabilitation]
  roles: [zookeeper, animal keeper]
  broader: [Animal care]
  requires: [Animal care]
- name: Companion animal care
  description: Looking after dogs, cats and other pets.
  aliases: [companion animals]
  in_context: [kennel]
  roles: [pet groomer, kennel attendant]
  broader: [Animal care]
- name: Animal welfare
  description: Judging and improving animals' quality of life.
  aliases: [animal well-being, humane handling, humane treatment of animals]
  broader: [Animal science]
- name: Dairy production
  description: Managing cows for milk.
  aliases: [dairy cattle, dairy science, dairy farming, milk production, dairy herd]
  roles: [dairy farmer]
  broader: [Livestock production]
  requires: [Animal science]
- name: Beef production
  description: Raising cattle for meat.
  aliases: [beef cattle, cow-calf, feedlot]
  broader: [Livestock production]
  requires: [Animal science]
- name: Swine production
  description: Raising pigs for meat.
  aliases: [pork production, swine]
  broader: [Livestock production]
  requires: [Animal science]
- name: Poultry production
  description: Raising birds for eggs and meat.
  aliases: [poultry science, broiler production, egg production]
  broader: [Livestock production]
  requires: [Animal science]
- name: Beekeeping
  description: Managing honey bee colonies.
  aliases: [apiculture, honey bees]
  roles: [beekeeper]
  broader: [Animal science]
- name: Animal reproduction
  description: Managing fertility and birth in animals.
  aliases: [artificial insemination, theriogenology, embryo transfer, reproductive physiology of farm animals, livestock reproduction]
  broader: [Animal science]
  requires: [Animal physiology]
- name: Veterinary surgery
  description: Operating on and anesthetizing animals.
  aliases: [spay and neuter, spay/neuter, small animal surgery]
  broader: [Veterinary medicine]
  requires: [Comparative anatomy, Aseptic technique]
- name: Veterinary pathology
  description: Diagnosing animal disease from tissues and samples.
  aliases: [necropsy, veterinary diagnostics, veterinary parasitology, veterinary clinical pathology]
  broader: [Veterinary medicine]
  requires: [Histology, Animal physiology]
- name: Food chemistry
  description: How food's components react and change.
  aliases: [flavor chemistry, food additives, food ingredients]
  broader: [Food science]
  requires: [Organic chemistry]
- name: Sensory evaluation
  description: Measuring taste, smell and texture with panels.
  aliases: [sensory analysis, sensory science, taste panels, wine sensory evaluation, sensory evaluation of food]
  broader: [Food science]
  requires: [Statistics]
- name: Food preservation
  description: Keeping food safe by heat, cold or drying.
  aliases: [pasteurization, canning, freeze drying]
  broader: [Food processing]
  requires: [Food microbiology]
- name: Meat science
  description: Turning animals into safe, good-quality meat.
  aliases: [meat processing, meat technology, carcass evaluation, meat quality]
  broader: [Food science]
  requires: [Animal science]
- name: Food regulation
  description: The laws on making and labeling food.
  aliases: [food labeling, food law, FSMA, USDA regulations, nutrition labeling]
  broader: [Food science]
- name: Grain crop production
  description: Growing corn, wheat, rice and soybeans.
  aliases: [row crops, cereal crops, grain crops]
  in_context: [soybeans]
  broader: [Agronomy]
  requires: [Agronomy]
- name: Bioenergy crops
  description: Growing plants for fuel.
  aliases: [energy crops, biomass crops, switchgrass]
  broader: [Agronomy]
  requires: [Agronomy]
- name: International agriculture
  description: Farming and food in developing regions.
  aliases: [agricultural development, smallholder, tropical agriculture]
  broader: [Agriculture]
- name: Sheep and goat production
  description: Raising small ruminants for meat, milk and fiber.
  aliases: [sheep production, goat production, small ruminants]
  broader: [Livestock production]
  requires: [Animal science]
- name: Livestock evaluation
  description: Judging animals for breeding and market.
  aliases: [livestock judging, animal evaluation, livestock selection]
  broader: [Livestock production]
  requires: [Animal science]
- name: Feed manufacturing
  description: Milling and mixing livestock feed and pet food.
  aliases: [feed mills, pet food manufacturing, feed processing]
  broader: [Animal nutrition]
  requires: [Animal nutrition]
- name: Shelter medicine
  description: Keeping shelter animals healthy and adoptable.
  aliases: [shelter animals, animal adoption, animal euthanasia]
  broader: [Veterinary medicine]
  requires: [Animal care]
- name: Dairy processing
  description: Making milk, cheese and other dairy foods.
  aliases: [cheese making, cheesemaking, dairy foods, milk processing]
  broader: [Food processing]
  requires: [Food science]
- name: Food packaging
  description: Choosing containers that keep food fresh.
  aliases: [shelf-life testing, modified atmosphere packaging, aseptic packaging]
  broader: [Food processing]
  requires: [Food science]
- name: Timber harvesting
  description: Felling and moving trees safely.
  aliases: [tree felling, forest operations, timber harvest]
  roles: [logging worker, logging equipment operator, faller]
  broader: [Forestry]
- name: Pet grooming
  description: Bathing and clipping animals.
  aliases: [dog grooming, animal grooming]
  roles: [pet groomer]
  broader: [Animal care]
- name: Veterinary anesthesia
  description: Keeping animals safely unconscious for surgery.
  aliases: [veterinary anesthesiology, animal anesthesia]
  broader: [Veterinary medicine]
  requires: [Pharmacology]
- name: Veterinary imaging
  description: Taking and reading X-rays and scans of animals.
  aliases: [veterinary radiology, veterinary radiography, veterinary diagnostic imaging]
  broader: [Veterinary medicine]
- name: Small animal medicine
  description: Diagnosing and treating dogs and cats.
  aliases: [small animal internal medicine, canine and feline]
  broader: [Veterinary medicine]
- name: Large animal medicine
  description: Diagnosing and treating farm animals.
  aliases: [food animal medicine, production medicine, herd health]
  broader: [Veterinary medicine]
- name: Zoonotic disease
  description: Infections that pass between animals and people.
  aliases: [zoonoses]
  broader: [Infectious diseases]
- name: Farm biosecurity
  description: Keeping disease off farms.
  broader: [Livestock production]
- name: Agricultural engineering
  description: Designing machines and systems for farming.
  aliases: [biosystems engineering, agricultural and biological engineering]
  roles: [agricultural engineer]
  broader: [Agriculture]
- name: Agroforestry
  description: Growing trees together with crops or animals.
  broader: [Sustainable agriculture]
- name: Prescribed burning
  description: Managing land with planned fire.
  aliases: [prescribed fire, fire ecology, fuels management]
  broader: [Forestry]
- name: Trail construction
  description: Building and repairing paths in parks.
  aliases: [trail maintenance, trail building]
  broader: [Park management]
- name: Food safety
  description: Keeping food from making people ill.
  aliases: [safe food handling, food handling, food hygiene, ServSafe, foodborne illness, food sanitation]
  roles: [cook, chef, food safety specialist, food service manager, restaurant manager, kitchen manager, health inspector]
  broader: [Food science]
- name: HACCP
  description: Finding and controlling the points where food can become unsafe.
  aliases: [hazard analysis and critical control points, hazard analysis critical control point]
  broader: [Food safety]
- name: Agricultural accounting
  description: Farm records, financial statements and enterprise budgets for agricultural businesses.
  aliases: [farm accounting, agribusiness accounting, farm records, agribusiness managerial accounting]
  broader: [Agribusiness]
- name: Agricultural communication
  description: Writing and speaking about agriculture and food for producers, media and the public.
  aliases: [agricultural journalism, agricultural publications]
  broader: [Agriculture]
- name: Agricultural finance
  description: Credit, lending, capital budgeting and risk in farms and agribusinesses.
  aliases: [agribusiness finance, farm credit, agricultural credit, agribusiness credit and finance, agricultural lending]
  broader: [Agribusiness]
  requires: [Agricultural economics]
- name: Agricultural law
  description: Contracts, land, water rights, liability and regulation as they apply to farms.
  aliases: [agribusiness law, farm law]
  broader: [Agribusiness]
- name: Agricultural leadership
  description: Leading agricultural organizations, teams and youth programs such as FFA.
  aliases: [leadership in agriculture, FFA programs]
  broader: [Agriculture]
- name: Agricultural marketing
  description: Markets, prices and marketing channels for farm and food products.
  aliases: [agribusiness marketing, food marketing, agricultural markets, agricultural prices, marketing agricultural products]
  broader: [Agribusiness]
- name: Agricultural mechanics
  description: Farm shop skills in tools, metalwork, wiring, plumbing and construction.
  aliases: [agricultural mechanization, farm shop, ag mechanics, agricultural fabrication]
  broader: [Agriculture]
- name: Agricultural sales
  description: Selling seed, feed, equipment and services to producers.
  aliases: [agribusiness sales, agri-selling]
  broader: [Agribusiness]
- name: Agricultural education
  description: Teaching school agriculture through classes, supervised experience and FFA.
  aliases: [teaching agriculture, agriscience education, supervised agricultural experience]
  broader: [Agriculture]
- name: Animal health
  description: Preventing and controlling disease in livestock through vaccination, sanitation and herd care.
  aliases: [animal diseases, livestock diseases, animal health and disease, livestock health]
  broader: [Animal science]
- name: Beer brewing
  description: Malting, mashing, hopping, fermenting and packaging beer.
  aliases: [brewing science, brewing technology, brewery operations, malting and brewing, craft brewing]
  broader: [Brewing and winemaking]
- name: Dendrology
  description: Identifying and classifying trees and shrubs by their leaves, bark, fruit and range.
  aliases: [tree identification, woody plant identification, forest trees]
  broader: [Plant identification]
- name: Equitation
  description: Riding and handling horses in English and Western styles.
  aliases: [horsemanship, horseback riding, western riding, English riding]
  broader: [Equine science]
- name: Farm animal anatomy and physiology
  description: Structure and function of the body systems of livestock and other domestic animals.
  aliases: [anatomy and physiology of farm animals, domestic animal physiology, physiology of domestic animals]
  broader: [Animal science]
- name: Farm management
  description: Budgeting and planning a farm's land, labor, machinery and enterprises.
  aliases: [ranch management, farm and ranch management, farm business management]
  broader: [Agribusiness]
- name: Fermentation science
  description: How yeast and bacteria ferment wine, beer and foods, and how spoilage is controlled.
  aliases: [wine microbiology, food fermentation, fermented foods, brewing microbiology]
  broader: [Food science]
- name: Food analysis
  description: Laboratory measurement of moisture, protein, fat and other components of food.
  aliases: [proximate analysis, chemical analysis of foods]
  broader: [Food science]
  requires: [General chemistry]
- name: Food engineering
  description: Mass and energy balances, fluid flow and heat transfer in food processing.
  aliases: [food process engineering, food processing engineering]
  broader: [Food science]
- name: Forest health
  description: Insects, diseases and other disturbances of forests and their control.
  aliases: [forest protection, forest entomology, forest pathology, forest insects and diseases]
  broader: [Forestry]
- name: Forest management
  description: Planning growth, yield and harvest schedules for a forest's many uses.
  aliases: [forest resource management, forest planning, timber management, forest economics]
  broader: [Forestry]
  requires: [Silviculture]
- name: Lactation physiology
  description: Mammary gland development and milk synthesis in dairy animals.
  aliases: [physiology of lactation, lactation biology, biology of lactation]
  broader: [Dairy production]
- name: Soil chemistry
  description: Soil minerals, ion exchange, acidity, salinity and sorption.
  aliases: [environmental soil chemistry, soil and water chemistry]
  broader: [Soil science]
  requires: [General chemistry]
- name: Soil physics
  description: Movement of water, heat, gases and solutes through soil.
  aliases: [environmental soil physics, soil physical properties]
  broader: [Soil science]
- name: Tree climbing
  description: Ropes, knots, rigging and aerial rescue for work in trees.
  aliases: [arborist climbing, tree rigging]
  broader: [Arboriculture]
- name: Wine business
  description: Marketing, selling, distributing and regulating wine.
  aliases: [wine marketing, wine sales, winery management, wine law]
  broader: [Agribusiness]
- name: Wine chemistry
  description: Acids, sugars, phenolics and sulfur dioxide in must and wine, and their analysis.
  aliases: [wine analysis, must and wine analysis]
  broader: [Winemaking]
  requires: [General chemistry]
- name: Winemaking
  description: Crushing, fermenting, aging and bottling wine.
  aliases: [enology, oenology, wine production, winery operations, wine making]
  broader: [Brewing and winemaking]
